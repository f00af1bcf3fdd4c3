package knights

import (
	"slices"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

func (p *position) knightsOf(side uint8) (one, other grid.Square) {
	return p.knights[side].First() & 63, p.knights[side].Rest().First() & 63
}

// reach returns the squares that a side can jump to.
func (p *position) reach(side uint8) bitboard.Set {
	one, other := p.knightsOf(side)
	return (p.jumps[one] | p.jumps[other]) &^ p.occupied()
}

// triples returns the squares of the lines in which a side lacks only one.
func (p *position) triples(side uint8) (squares bitboard.Set) {
	set := p.colored[side]
	for _, axis := range &p.axes {
		one, two := axis.step&63, 2*axis.step&63
		both, either := set&(set>>one), set|set>>one
		starts := (both&(either>>two) | either&(both>>two)) & axis.starts
		starts |= starts << one
		squares |= starts | starts<<two
	}
	return squares
}

// winning returns the squares on which a side could finish a line with one jump.
func (p *position) winning(side uint8) bitboard.Set {
	return p.triples(side) &^ p.colored[side] & p.reach(side)
}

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
	if p.winning(p.mover^1) == 0 || drawNear || p.winning(p.mover) != 0 {
		return moves
	}
	defences := p.triples(p.mover^1) & p.reach(p.mover)
	if defences == 0 {
		return moves[:1]
	}
	return slices.DeleteFunc(moves, func(move rules.Move) bool {
		_, to := rules.Ends(move)
		return !defences.Has(to)
	})
}
