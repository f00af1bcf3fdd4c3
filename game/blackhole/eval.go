package blackhole

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// lead is the evaluation that wins about three games in four.
const lead = 200

var advise = search.Adviser(knowledge)

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     lead,
	Network:  (*position).network,
	Picture:  (*position).picture,
	Variety:  30,
	Promise:  (*position).promise,
	Verdict:  (*position).verdict,
	Reduce:   true,
	Levels: map[game.Strength]search.Level{
		game.Beginner: {Depth: 1, Noise: 200, Whim: 98},
		game.Easy:     {Depth: 2, Noise: 400, Whim: 15},
	},
}

// The terms of the evaluation count a side's ships. The lanes are the hole's row and column: a ship on
// one is as good as home, but only another ship, on the kerb beside the lane, can stop it there.
const (
	inHole       = iota
	onLane       // as many as the side still needs
	heldUp       // on a lane, with another ship in the way
	entering     // one if a ship can stop on a lane
	enteringToo  // one if two can, and the side needs both
	lastEntering // one if a ship can, and the side needs no other
	oneShort     // one if the side needs one more ship on a lane
	noneShort
	onKerb
	onEdge
	inCorner
	termCount
)

// weights were fitted to games against itself. They make the lower strengths what they are, so they must stay.
var weights = [termCount]search.Weight{
	inHole:       {832, -759},
	onLane:       {508, -450},
	heldUp:       {-362, 332},
	entering:     {258, -170},
	enteringToo:  {190, -186},
	lastEntering: {221, -187},
	oneShort:     {131, -168},
	noneShort:    {519, -618},
	onKerb:       {35, -17},
	onEdge:       {-1, 4},
	inCorner:     {14, -11},
}

// hash leaves out the score, which follows from the ships that are left.
func (p *position) hash() uint64 {
	firstLow, firstHigh := p.ships[rules.White].Words()
	secondLow, secondHigh := p.ships[rules.Black].Words()
	// A high word holds only 17 squares, so both fit into one with the rest.
	rest := firstHigh<<40 | secondHigh<<16 | uint64(p.idle)<<8 | uint64(p.mover)
	return search.Mix(search.Mix(firstLow, secondLow), rest)
}

// inSight returns the ships that can fly into the hole.
func (p *position) inSight() (ships bitboard.Wide) {
	for _, d := range grid.Directions {
		ships = ships.Or(p.firstSeen(p.hole, d))
	}
	return ships
}

// firstSeen returns the nearest ship in a direction from a square, if there is one.
func (p *position) firstSeen(from grid.Square, d grid.Direction) bitboard.Wide {
	ahead := p.rays[from][d].squares.And(p.occupied())
	switch {
	case ahead.Empty():
		return ahead
	case d.Ascends():
		return ahead.Without(ahead.Rest())
	default:
		return bitboard.OnlyWide(ahead.Last())
	}
}

// laneBound returns the ships that can cross to a lane and be stopped on it.
func (p *position) laneBound() (ships bitboard.Wide) {
	occupied := p.occupied()
	for _, d := range grid.Directions {
		crossed := p.across[d&1]
		stops := p.behind(occupied, d).And(crossed).Without(occupied)
		for ; !stops.Empty(); stops = stops.Rest() {
			ships = ships.Or(p.firstSeen(stops.First(), d.Opposite()))
		}
	}
	return ships
}

func (p *position) evaluate() int {
	var mine, theirs [termCount]int
	p.count(&mine, &theirs)
	return search.Weigh(weights[:], mine[:], theirs[:])
}

// count counts the terms for the mover and for the opponent.
func (p *position) count(mine, theirs *[termCount]int) {
	inSight := p.inSight()
	laneBound := p.laneBound()
	p.countSide(mine, p.mover, inSight, laneBound)
	p.countSide(theirs, p.mover.Other(), inSight, laneBound)
}

// countSide counts the terms for a side, given the ships of both that are in sight of the hole or bound for a lane.
func (p *position) countSide(counts *[termCount]int, side rules.Side, inSight, laneBound bitboard.Wide) {
	ships := p.ships[side]
	needed := int(p.goal - p.swallowed[side])
	waiting := min(needed, ships.And(p.lanes).Count())
	bound := ships.And(laneBound).Count()
	short := needed - waiting
	counts[inHole] = int(p.swallowed[side])
	counts[onLane] = waiting
	counts[heldUp] = max(0, waiting-ships.And(inSight).Count())
	counts[entering] = min(bound, short, 1)
	counts[enteringToo] = min(bound, short, 2) / 2
	if short == 1 {
		counts[oneShort] = 1
		counts[lastEntering] = counts[entering]
	}
	counts[noneShort] = 1 - min(short, 1)
	counts[onKerb] = ships.And(p.kerbs).Count()
	counts[onEdge] = ships.And(p.edges).Count()
	counts[inCorner] = ships.And(p.corners).Count()
}

// verdict knows a win in one flight.
func (p *position) verdict() search.Verdict {
	if p.swallowed[p.mover] == p.goal-1 && p.inSight().Meets(p.ships[p.mover]) {
		return search.Exactly(search.Win, 1)
	}
	return search.Unknown()
}

// The promise of each kind of flight.
const (
	ontoLane = 2
	intoHole = 1
	offLane  = -1
)

// promise favours a flight onto a lane or into the hole, and shuns one that leaves a lane.
func (p *position) promise(move rules.Move) int {
	from, d := rules.SplitHeading(move)
	to := p.stop(from, d)
	switch {
	case to == p.hole:
		return intoHole
	case p.lanes.Has(from):
		return offLane
	case p.lanes.Has(to):
		return ontoLane
	}
	return 0
}
