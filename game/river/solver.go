package river

import (
	"context"

	"parlour/game"
	"parlour/game/internal/cheapest"
)

// advise needs no budget, as there are at most 72 positions.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	return cheapest.Win[position](state, cheapest.OneEach)
}

// hopeless reports whether a game has no solution. Every crossing can be
// rowed back, so the answer is the same in all its positions.
func (p *position) hopeless() bool {
	const smallestBoat, mostPairsForIt = 2, 3
	return p.Capacity == smallestBoat && p.All()[missionary] > mostPairsForIt
}
