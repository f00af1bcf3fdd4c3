package knights

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// knightsOf returns the squares of a side's two knights.
// The "& 63" changes nothing, but shows the compiler that they are within the tables of jumps.
func (p *position) knightsOf(side rules.Side) (one, other grid.Square) {
	knights := p.knights[side]
	return knights.First() & 63, knights.Rest().First() & 63
}

// reach returns the squares that a side can jump to.
func (p *position) reach(side rules.Side) bitboard.Set {
	one, other := p.knightsOf(side)
	return (p.jumps[one] | p.jumps[other]) &^ p.occupied()
}

// triples returns the squares of the lines in which a side has at least three.
func (p *position) triples(side rules.Side) (squares bitboard.Set) {
	for _, axis := range &p.axes {
		_, three := axis.filled(p.colored[side])
		squares |= axis.cover(three)
	}
	return squares
}

// lines returns the squares of the lines that have at least two squares in a
// set, those that lie in such lines on two axes, and the squares of the lines that have three.
func (g *geometry) lines(set bitboard.Set) (pairs, forks, triples bitboard.Set) {
	for _, axis := range &g.axes {
		two, three := axis.filled(set)
		onThisAxis := axis.cover(two)
		forks |= pairs & onThisAxis
		pairs |= onThisAxis
		triples |= axis.cover(three)
	}
	return pairs, forks, triples
}

// filled returns the first squares of the lines that have at least two squares in a set, and at least three.
// It takes a line as two halves of two squares. Shifting by half a line brings the far half to the line's start.
func (a axis) filled(set bitboard.Set) (two, three bitboard.Set) {
	next := set >> (a.step & 63)
	half := 2 * a.step & 63
	both := set & next
	either := set | next
	two = both | both>>half | (either & (either >> half))
	three = (both & (either >> half)) | (either & (both >> half))
	return two & a.starts, three & a.starts
}

// cover returns all the squares of the lines that start at some squares.
func (a axis) cover(starts bitboard.Set) bitboard.Set {
	firstHalves := starts | starts<<(a.step&63)
	return firstHalves | firstHalves<<(2*a.step&63)
}

// winning returns the squares on which a side could finish a line with one jump.
func (p *position) winning(side rules.Side) bitboard.Set {
	return p.triples(side) &^ p.colored[side] & p.reach(side)
}

// verdict knows a win in one jump.
func (p *position) verdict() search.Verdict {
	if p.winning(p.mover) != 0 {
		return search.Exactly(search.Win, 1)
	}
	return search.Unknown()
}

// candidates keeps, when the opponent threatens to win, only the jumps into one of their triples.
func (p *position) candidates(moves []rules.Move) []rules.Move {
	moves = p.Moves(moves)
	drawNear := p.grey().Rest() == 0 || p.idle == idleLimit-1
	if p.winning(p.mover.Other()) == 0 || drawNear || p.winning(p.mover) != 0 {
		return moves
	}
	defences := p.triples(p.mover.Other()) & p.reach(p.mover)
	if defences == 0 {
		return moves[:1] // every move loses, so one will do
	}
	return slices.DeleteFunc(moves, func(move rules.Move) bool {
		_, to := rules.Ends(move)
		return !defences.Has(to)
	})
}

// difficulty is greater while the opponent has a free move, with no threat to answer.
func (p *position) difficulty(player game.Player) int {
	side := rules.SideOf(player)
	if p.mover == side || p.winning(side) != 0 {
		return 0
	}
	return search.FreeMove
}
