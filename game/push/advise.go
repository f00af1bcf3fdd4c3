package push

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// tableNodes is how many positions each table has, which is what a budget must allow to use it.
var tableNodes = [largestSolved + 1]int{3: 1593, 4: 323_480}

var estimate = search.Adviser(knowledge)

// advise searches, and on a small slab lets the table give its verdict on every move.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	size := rules.Of[position](state).shape.Width
	if size > largestSolved {
		return estimate(ctx, state, budget)
	}
	informed := knowledge
	informed.Verdict = tables[size].verdict
	solution := search.Solution{
		Step:         tables[size].step,
		Nodes:        tableNodes[size],
		LookUp:       search.Adviser(informed),
		Search:       estimate,
		StopgapNodes: 20_000,
	}
	return solution.Advise(ctx, state, budget)
}
