package hanoi

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// advise gives the one shortest solution: the largest disc that is out of
// place moves once, after all smaller ones have gathered on the third rod.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	line := p.gather(p.discs, goal, nil)
	return game.Advice{Line: rules.Line(state, line), Value: len(line), Proven: true}, nil
}

// gather moves the smallest count discs to a rod, and appends the moves to line.
func (p *position) gather(count int, to rod, line []rules.Move) []rules.Move {
	for disc := count - 1; disc >= 0; disc-- {
		from := p.rods[disc]
		if from != to {
			line = append(p.gather(disc, third(from, to), line), rules.Pair(from, to))
			p.rods[disc] = to
		}
	}
	return line
}
