// Package pacing holds what the solvers of the games with ticks share: the
// account of their work, a queue of what to try next, and the form of their advice.
package pacing

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// Meter counts the positions that a search looks at, and says when it must stop.
type Meter struct {
	// Nodes is the count so far.
	Nodes int
	// Grace is how many positions are allowed whatever the budget, so that there is an answer however short the time.
	Grace int

	ctx      context.Context
	limit    int
	nextPoll int
	spent    bool
}

// NewMeter returns a meter that runs out with the context or, if that is above zero, at the limit.
func NewMeter(ctx context.Context, limit int) *Meter { return &Meter{ctx: ctx, limit: limit} }

// Spend counts some positions, unless the search must stop, and reports whether it may go on.
func (m *Meter) Spend(nodes int) bool {
	const pollEvery = 32
	if m.Nodes >= m.Grace {
		if m.Nodes >= m.nextPoll { // asking the context is too slow to do every time
			m.nextPoll = m.Nodes + pollEvery
			m.spent = m.spent || m.ctx.Err() != nil
		}
		if m.spent || m.limit > 0 && m.Nodes+nodes > m.limit {
			m.spent = true
			return false
		}
	}
	m.Nodes += nodes
	return true
}

// Spent reports whether Spend has refused.
func (m *Meter) Spent() bool { return m.spent }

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
