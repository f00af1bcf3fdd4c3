package search

import (
	"context"

	"parlour/game"
)

// Solution is a table that solves a game outright. It is built on first use, in
// short steps, and each caller carries on where the last had to stop.
type Solution struct {
	// Step does a little work on the table, and reports whether none is left.
	Step func() bool
	// Nodes is the least budget that may use the table.
	Nodes int
	// LookUp answers from the complete table, and Search without it.
	LookUp, Search Advise
	// StopgapNodes is spent on Search before the building, in case the time runs out.
	StopgapNodes int
}

// Advise answers from the table at full strength, if the budget allows for it and it is complete in time;
// and else by search.
func (s Solution) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	tooFewNodes := budget.Nodes > 0 && budget.Nodes < s.Nodes
	if budget.Strength != game.Hard || tooFewNodes {
		return s.Search(ctx, state, budget)
	}
	if !s.Step() {
		stopgap, err := s.Search(ctx, state, game.Budget{Nodes: min(s.StopgapNodes, s.Nodes), Seed: budget.Seed})
		if err != nil || !Build(ctx, s.Step) {
			return stopgap, err
		}
	}
	return s.LookUp(ctx, state, budget)
}

// Build repeats a Solution's Step until the context ends, and reports whether the table is complete.
func Build(ctx context.Context, step func() bool) bool {
	for !step() {
		if ctx.Err() != nil {
			return false
		}
	}
	return true
}
