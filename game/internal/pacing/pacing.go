// Package pacing holds what the solvers of the games with ticks share: the
// account of their work, a queue of what to try next, and the form of their advice.
package pacing

import (
	"parlour/game"
	"parlour/game/internal/rules"
)

// Calm reports whether a game is set up to have no clock. Then waiting is free, and the best win has the fewest steps.
func Calm(setup *game.Setup) bool { return setup.Text(game.Speed) == "calm" }

// CountSteps counts the moves of a line that are not ticks.
func CountSteps(line []rules.Move) int {
	steps := 0
	for _, move := range line {
		if move != rules.Tick {
			steps++
		}
	}
	return steps
}

// Advice reports on a search that found a line or none, and that looked at everything or did not.
//
// The rules allow any number of steps between ticks, so even the quickest
// humanly playable line is seldom the shortest legal one. Only a line of one
// move, or the quickest line if it has no tick, is called proven.
func Advice(state game.State, line []rules.Move, complete bool, meter *Meter) (game.Advice, error) {
	switch {
	case len(line) > 0:
		steps := CountSteps(line)
		proven := complete && (len(line) == 1 || len(line) == steps)
		return game.Advice{Line: rules.Line(state, line), Value: steps, Proven: proven, Nodes: meter.Nodes}, nil
	case complete:
		return game.Advice{Nodes: meter.Nodes}, game.ErrUnwinnable
	}
	return game.Advice{Nodes: meter.Nodes}, game.ErrNotFound
}
