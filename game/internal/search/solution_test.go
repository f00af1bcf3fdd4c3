package search

import (
	"context"
	"testing"

	"parlour/game"
)

func TestASolutionAnswersOnceItMayAndCan(t *testing.T) {
	const steps, tableNodes, stopgapNodes = 5, 100, 10
	left := steps
	solution := Solution{
		Step: func() bool {
			left = max(0, left-1)
			return left == 0
		},
		Nodes: tableNodes,
		LookUp: func(context.Context, game.State, game.Budget) (game.Advice, error) {
			return game.Advice{Proven: true}, nil
		},
		Search: func(_ context.Context, _ game.State, budget game.Budget) (game.Advice, error) {
			return game.Advice{Nodes: budget.Nodes}, nil
		},
		StopgapNodes: stopgapNodes,
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		name           string
		ctx            context.Context
		budget         game.Budget
		proven         bool
		searched, left int
	}{
		{"a lower strength", t.Context(), game.Budget{Strength: game.Medium}, false, 0, steps},
		{"a small budget", t.Context(), game.Budget{Nodes: tableNodes - 1}, false, tableNodes - 1, steps},
		{"no time to build", ended, game.Budget{}, false, stopgapNodes, steps - 2},
		{"time to build", t.Context(), game.Budget{Nodes: tableNodes}, true, 0, 0},
		{"no time, once built", ended, game.Budget{}, true, 0, 0},
	} {
		if got, err := solution.Advise(c.ctx, nil, c.budget); err != nil || got.Proven != c.proven ||
			got.Nodes != c.searched ||
			left != c.left {
			t.Errorf("%s: got %+v, %v, with %d steps left", c.name, got, err, left)
		}
	}
}
