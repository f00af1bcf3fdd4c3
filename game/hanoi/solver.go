package hanoi

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// advise gives the shortest win from any position. It needs no search, and so no time limit or budget.
func advise(_ context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	s := solver{position: rules.Of[position](state)}
	s.gather(s.discCount, goalRod)
	return game.Advice{Line: rules.Line(state, s.moves), Value: len(s.moves), Proven: true}, nil
}

// solver plays on its own copy of a position, and notes the moves.
type solver struct {
	position
	moves []rules.Move
}

// gather brings the count smallest discs onto one rod.
//
// The largest of them can move only when all the smaller ones are out of its
// way, on the spare rod. Then they follow it. No move is wasted, so no way is shorter.
func (s *solver) gather(count disc, to rod) {
	if count == 0 {
		return
	}
	largest := count - 1
	from := s.rodOf[largest]
	if from != to {
		s.gather(count-1, spareRod(from, to))
		s.play(moveOf(from, to))
	}
	s.gather(count-1, to)
}

func (s *solver) play(move rules.Move) {
	s.Apply(move)
	s.moves = append(s.moves, move)
}

// spareRod is the rod that is neither of two.
func spareRod(a, b rod) rod {
	const sumOfAll = 0 + 1 + 2
	return sumOfAll - a - b
}
