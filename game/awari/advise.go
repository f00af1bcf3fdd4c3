package awari

import (
	"context"
	"math"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var estimate = search.Adviser(knowledge)

// advise is the shared search, except that at full strength it solves a board of eight bowls outright.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	if budget.Strength != game.Hard || p.bowls != solvedBowls {
		return estimate(ctx, state, budget)
	}
	if budget.Nodes <= 0 {
		budget.Nodes = math.MaxInt
	}
	// A short search gives an answer in case time runs out, and the move to try first.
	const shortSearch = 40_000 // nodes
	advice, err := estimate(ctx, state, game.Budget{Nodes: min(budget.Nodes, shortSearch), Seed: budget.Seed})
	if err != nil || advice.Proven {
		return advice, err
	}
	move, _ := p.Parse(string(advice.Line[0]))
	var outcome search.Outcome
	if known, inBook := book()[p]; inBook {
		outcome = known.outcome
		if outcome != search.Loss { // in a lost game the search knows best how to resist
			move = known.best[game.NewRandom(budget.Seed).Below(len(known.best))]
		}
	} else {
		s := newSolver(ctx, &p, budget.Nodes-advice.Nodes)
		move, outcome = s.solve(&p, move)
		advice.Nodes += s.nodes
		if s.stopped {
			return advice, nil
		}
	}
	advice.Line = rules.Line(state, []rules.Move{move})
	advice.Value = int(outcome) * game.Certain
	advice.Proven = true
	return advice, nil
}
