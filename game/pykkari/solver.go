package pykkari

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// advise steps while that leads nearer to the centre, and otherwise turns.
//
// No win is shorter. Any win has a step for each row and column between the
// robot and the centre, and must turn until it has faced each way that it has
// to go; this one makes no other step and no further turn.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	var line []rules.Move
	for !p.painted {
		move := turnRight
		here := p.toCentre(p.robot)
		if here == 0 {
			move = paintFloor
		} else if p.toCentre(p.ahead()) < here {
			move = step
		}
		p.Apply(move)
		line = append(line, move)
	}
	return game.Advice{Line: rules.Line(state, line), Value: len(line), Proven: true}, nil
}
