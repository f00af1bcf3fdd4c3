package boxes

import (
	"context"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const boxWorth = 32

var knowledge = search.Knowledge[position]{
	Hash:     (*position).hash,
	Evaluate: (*position).evaluate,
	Lead:     2 * boxWorth,
	Moves:    (*position).candidates,
	Promise:  (*position).promise,
	Verdict:  (*position).verdict,
	Levels:   map[game.Strength]search.Level{game.Medium: {Depth: 1, Noise: 50}},
}

var (
	expert = search.Adviser(knowledge)
	// novice counts boxes, and has not heard of the fight over the long chains.
	novice = search.Adviser(search.Knowledge[position]{
		Hash:     (*position).hash,
		Evaluate: func(p *position) int { return boxWorth * p.lead() },
		Lead:     boxWorth,
		Levels:   map[game.Strength]search.Level{game.Easy: {Depth: 2, Noise: 100}},
	})
)

func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	if budget.Strength == game.Beginner || budget.Strength == game.Easy {
		return novice(ctx, state, budget)
	}
	return expert(ctx, state, budget)
}

// lead is how many more boxes the mover has than the opponent.
func (p *position) lead() int {
	first, second := p.points()
	return search.LeadOf(p.turn, first, second)
}

// hash leaves out who drew or owns what, since only the lead bears on the future.
func (p *position) hash() uint64 {
	level := search.Mix(uint64(p.open[grid.North]), uint64(p.open[grid.South]))
	upright := search.Mix(uint64(p.open[grid.East]), uint64(p.open[grid.West]))
	return search.Mix(search.Mix(level, uint64(p.lead())), upright)
}

func (p *position) evaluate() int {
	w := p.web()
	return boxWorth*p.lead() + w.margin()
}

// verdict knows that half of the boxes cannot be beaten.
func (p *position) verdict() search.Verdict {
	return search.Contested(p.lead(), p.open.touched().Count())
}

// candidates are the ways to deal with a ripe box or, if there is none, the safe lines and one line of each chain.
func (p *position) candidates(moves []rules.Move) []rules.Move {
	w := p.web()
	if w.ripe != 0 {
		take, decline, fee := w.harvest()
		if fee == 0 {
			return append(moves, take)
		}
		return append(moves, take, decline)
	}
	safe := w.safe()
	// The two outer sides of a corner box are alike.
	safe[grid.East] &^= p.shape.Edge[grid.East] & safe.capped(p.shape)
	safe[grid.West] &^= p.shape.Edge[grid.West] & safe.capped(p.shape)
	moves = safe.list(p.shape, moves)
	for links := w.links; links != 0; {
		chain := w.chain(bitboard.Only(links.First()))
		moves = append(moves, w.opening(chain))
		links &^= chain
	}
	return moves
}

// promise puts a sacrifice after the safe lines, and a long chain after the short ones.
func (p *position) promise(line rules.Move) int {
	ripe, links, _ := p.open.bySideCount()
	given := beside(p.shape, line) & links
	if ripe != 0 || given == 0 {
		return 0
	}
	w := p.web()
	length := w.chain(given).Count()
	safe := w.safe()
	if safe.touched() != 0 {
		return -length
	}
	return maxBoxes - length
}
