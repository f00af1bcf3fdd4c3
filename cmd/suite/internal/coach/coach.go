// Package coach turns a game's Advise into hints, solutions and par. The
// window and the engine both use it, so both give the same advice.
package coach

import (
	"context"
	"math/rand/v2"
	"time"

	"parlour/game"
)

// Ask runs a game's adviser on the current position of a playthrough, for at most the given time.
func Ask(ctx context.Context, play *game.Playthrough, limit time.Duration, budget game.Budget) (game.Advice, error) {
	switch {
	case play.Result() != game.Playing:
		return game.Advice{}, game.Say("move.over")
	case play.Definition.Advise == nil:
		return game.Advice{}, game.Say("advice.none")
	}
	// The adviser needs a moment to notice the deadline and to answer.
	const windDown = 2 * time.Millisecond
	thinkingTime := limit - min(windDown, limit/2)
	ctx, cancel := withLimit(ctx, thinkingTime)
	defer cancel()
	budget.Seed = rand.Uint64()
	return play.Definition.Advise(ctx, play.Current(), budget)
}

// Solvable reports whether a game's advice is a whole win: that is so for one
// player, unless the game hides its answer.
func Solvable(d *game.Definition) bool { return d.Players() == 1 && d.Advise != nil && !d.Guessing }

// Duration is how long a person takes over a line against the clock, stepping
// at the rate of a held key. The clock starts with the first move.
func Duration(line []game.Move, tick time.Duration) time.Duration {
	var total, sinceTick time.Duration
	for _, move := range line {
		sinceTick += game.StepInterval
		if move == game.Tick {
			total += tick
			sinceTick = 0
		}
	}
	if total == 0 { // with no tick in the line, the first step takes no time
		sinceTick -= game.StepInterval
	}
	return max(0, total+sinceTick)
}
