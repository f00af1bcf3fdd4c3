package fours

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// The worth of a square that is won, and of one that the mover may win next.
const (
	pointWorth = 32
	ripeWorth  = pointWorth * 3 / 4
)

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     2 * pointWorth,
	Moves:    (*position).candidates,
	Network:  (*position).network,
	Picture:  (*position).picture,
	Variety:  8,
	Promise:  (*position).promise,
	Verdict:  (*position).verdict,
	NearEnd:  (*position).nearEnd,
	Reduce:   true,
	Levels:   map[game.Strength]search.Level{game.Beginner: {Depth: 1, Noise: 200, Whim: 95}},
}

var advise = search.Adviser(knowledge)

// lead is how many more points the mover has than the opponent.
func (p *position) lead() int {
	first, second := p.points()
	return search.LeadOf(p.turn, first, second)
}

// hash leaves out who owns what, since only the lead bears on the future. Three
// sets tell the pips apart: the odd counts, those above one, and the full.
func (p *position) hash() uint64 {
	const leadShift = 56 // beyond the last square
	odd := p.above[0] ^ p.above[1] ^ p.above[2] ^ p.above[3]
	hash := search.Mix(uint64(odd), uint64(p.above[1]))
	return search.Mix(hash, uint64(p.above[3])|uint64(p.lead())<<leadShift)
}

// evaluate gives the mover most of what is ripe, having the first pick of it.
func (p *position) evaluate() int {
	return pointWorth*p.lead() + ripeWorth*p.ripe().Count()
}

// verdict knows that half of the squares cannot be beaten.
func (p *position) verdict() search.Verdict { return search.Contested(p.lead(), p.open().Count()) }

// candidates keeps one of the moves that add a pip to the same lone square.
func (p *position) candidates(moves []rules.Move) []rules.Move {
	var seen bitboard.Set
	open := p.open()
	for useful := p.shape.Spread(open); useful != 0; useful = useful.Rest() {
		move := rules.Move(useful.First())
		changed := p.cross(move) & open
		if changed.Rest() == 0 { // only one square changes
			if seen&changed != 0 {
				continue
			}
			seen |= changed
		}
		moves = append(moves, move)
	}
	return moves
}

// promise weighs the squares that a move wins against those that it leaves ripe for the opponent.
func (p *position) promise(move rules.Move) int {
	cross := p.cross(move)
	twoPips := p.above[1] &^ p.above[2]
	won := (cross & p.ripe()).Count()
	ripened := (cross & twoPips).Count()
	return 2*won - ripened
}

// nearEnd is from about where a second is enough for a proof.
func (p *position) nearEnd() bool {
	const few = 40
	return p.pipsLeft() <= few
}
