package colorseq

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/told"
)

// toLevelTwo leads, with the seed 42 in Grow, to the showing of blue and red.
const toLevelTwo = "r shown b"

func afterMoves(t *testing.T, moves string) (before, after game.State) {
	t.Helper()
	return told.After(t, &Game.Definition, "mode=grow seed=42", moves)
}

func TestTheSequenceIsToldOnlyWhileItIsShown(t *testing.T) {
	shown, hidden := afterMoves(t, toLevelTwo+" shown")
	told.Check(t, diagram(shown), "b r")
	told.Check(t, look(shown), "colorseq.look.lights Lights=(look.and First=(colorseq.blue) Second=(colorseq.red))")
	told.Check(t, diagram(hidden), "_ _")
	told.Check(t, look(hidden), "colorseq.answering", "colorseq.look.progress Done=(0) Level=(2)")
}

func TestEveryKindOfMoveIsTold(t *testing.T) {
	sentences := map[string][]string{
		"r":                       {"colorseq.look.begins Level=(1)"},
		"r shown":                 {"colorseq.answering"},
		toLevelTwo:                {"colorseq.look.right", "colorseq.look.begins Level=(2)"},
		toLevelTwo + " shown b":   {"colorseq.look.right", "colorseq.look.progress Done=(1) Level=(2)"},
		toLevelTwo + " shown b g": {"colorseq.wasRed Level=(2)"},
	}
	for moves, want := range sentences {
		told.Check(t, happened(afterMoves(t, moves)), want...)
	}
}
