package push

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const (
	pebbleWorth = 100
	// edgeRisk is what a pebble loses for each edge that it stands on, and nearRisk for each that is one step away.
	edgeRisk, nearRisk = 18, 5
)

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     pebbleWorth * 3 / 4,
	Promise:  (*position).promise,
	Forcing:  (*position).captures,
	Reduce:   true,
	// The deal decides many games, so the usual medium would be too close to perfect play.
	Levels: map[game.Strength]search.Level{game.Medium: {Depth: 3, Noise: 100}},
}

func (p *position) hash() uint64 {
	const beyondSquares = maxSize * maxSize
	return search.Mix(uint64(p.white), uint64(p.black)|uint64(p.movesLeft)<<beyondSquares)
}

func (p *position) evaluate() int {
	mine, theirs := p.sides()
	return p.worth(mine) - p.worth(theirs)
}

// worth is that of one side's pebbles, less the risk that they run by the edges.
func (p *position) worth(pebbles bitboard.Set) int {
	shape := p.shape
	level := shape.Edge[grid.North] | shape.Edge[grid.South]
	upright := shape.Edge[grid.East] | shape.Edge[grid.West]
	onEdges := (pebbles & level).Count() + (pebbles & upright).Count()
	nearEdges := (pebbles & shape.Spread(level)).Count() + (pebbles & shape.Spread(upright)).Count()
	return pebbleWorth*pebbles.Count() - (edgeRisk-nearRisk)*onEdges - nearRisk*nearEdges
}

// The promise of each kind of push.
const (
	sinksEnemy  = 2
	shiftsEnemy = 1
	sinksOwn    = -1
)

// promise favours pushing an enemy off, then pushing one at all, and shuns losing a pebble.
func (p *position) promise(move rules.Move) int {
	_, theirs := p.sides()
	lost := p.falling(move)
	switch {
	case lost&theirs != 0:
		return sinksEnemy
	case lost != 0:
		return sinksOwn
	case p.line(move)&theirs != 0:
		return shiftsEnemy
	}
	return 0
}

// captures appends the moves that push an enemy off.
func (p *position) captures(moves []rules.Move) []rules.Move {
	mine, theirs := p.sides()
	for _, d := range grid.Directions {
		// Walk back from each enemy on this edge, for as long as the line is unbroken.
		for behind := theirs & p.shape.Edge[d]; behind != 0; {
			behind = p.shape.Shift(behind, d.Opposite()) & (mine | theirs)
			for pushers := behind & mine; pushers != 0; pushers = pushers.Rest() {
				moves = append(moves, rules.Heading(pushers.First(), d))
			}
		}
	}
	return moves
}

// targets holds the enemies that the mover can push off.
func (p *position) targets() (pebbles bitboard.Set) {
	for _, move := range p.captures(nil) {
		pebbles |= p.falling(move)
	}
	return pebbles
}

// passed is the same slab with the other player to move.
func (p *position) passed() *position {
	other := *p
	other.movesLeft++
	return &other
}
