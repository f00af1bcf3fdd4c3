package hunt

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// estimate advises by search alone.
var estimate = search.Adviser(knowledge)

// advise answers from the field's table where it can, and else by search.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	g := rules.Of[position](state).geometry
	solved := &tables[g.Width]
	solution := search.Solution{
		Step:         solved.builder(g),
		Nodes:        packCount(g.Count()),
		LookUp:       solved.advise,
		Search:       estimate,
		StopgapNodes: 5000,
	}
	return solution.Advise(ctx, state, budget)
}

// advise plays perfectly from a complete table. Even the side that must lose does its best, in case the other slips.
func (t *table) advise(_ context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	moves := p.Moves(nil)
	game.Shuffle(game.NewRandom(budget.Seed), moves)
	move, needed := t.best(&p, moves)
	advice := game.Advice{
		Line:   rules.Line(state, []rules.Move{move}),
		Value:  game.Certain,
		Proven: true,
		Depth:  1,
		Nodes:  len(moves),
	}
	houndsWin := needed <= p.movesLeft()
	if houndsWin != (p.turn == houndsTurn) {
		advice.Value = -game.Certain
	}
	return advice, nil
}
