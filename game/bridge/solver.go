package bridge

import (
	"context"

	"parlour/game"
	"parlour/game/internal/cheapest"
)

// advise finds the least time that is still needed. It takes no budget, as there are at most 432 boards.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	return cheapest.Win[position](state, duration)
}
