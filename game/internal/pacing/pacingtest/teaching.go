package pacingtest

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

// teachingNodes is the budget of each search here.
const teachingNodes = 20_000

// RequireLadder checks that every rung has a humanly playable win, that a measure of
// the advice grows from each rung to the next, and that the clock never slows down.
func RequireLadder(t *testing.T, d *game.Definition, measure func(start game.State) int) {
	t.Helper()
	speeds := game.SpeedOption().Choices
	lastMeasure := 0
	lastSpeed := 0
	for i, rung := range d.Ladder {
		opening := arena.Start(t, d, "%s", rung.Options)
		got := measure(opening.State)
		speed := max(0, slices.Index(speeds, opening.Code.Values[game.Speed]))
		if got <= lastMeasure || speed < lastSpeed {
			t.Errorf("rung %d, %s, measures %d after %d, or is slower", i+1, rung.Options, got, lastMeasure)
		}
		lastMeasure = got
		lastSpeed = speed
	}
	if len(d.Ladder) < 10 || d.Ladder[0].Idea == "" {
		t.Error("a ladder has about a dozen rungs, and the first has an idea")
	}
}

// Hint is a position, with the advice for it and the reason that is given.
type Hint struct {
	State  game.State
	Advice game.Advice
	Reason game.Reason
}

// Explain asks for the reason in a position, after some steps since the last tick. Its line must begin the advice.
func Explain(t *testing.T, d *game.Definition, state game.State, steps int) Hint {
	t.Helper()
	advice, err := d.Advise(t.Context(), state, game.Budget{Nodes: teachingNodes, Steps: steps})
	if err != nil {
		t.Fatalf("%s: %v", state.Board(), err)
	}
	return explained(t, d, state, advice)
}

func explained(t *testing.T, d *game.Definition, state game.State, advice game.Advice) Hint {
	t.Helper()
	reason := d.Teaching.Explain(t.Context(), state, advice)
	begins := len(reason.Line) > 0 && slices.Equal(reason.Line, advice.Line[:len(reason.Line)])
	if !begins || len(reason.Marks) == 0 {
		t.Fatalf("%s: the advice is %v, and the reason %+v", state.Board(), advice.Line, reason)
	}
	return Hint{State: state, Advice: advice, Reason: reason}
}

// Hints follows the advice to the win, and gives the reason for what is left of it before every move.
func Hints(t *testing.T, d *game.Definition, state game.State) []Hint {
	t.Helper()
	var hints []Hint
	line := Explain(t, d, state, 0).Advice.Line
	for i, move := range line {
		hints = append(hints, explained(t, d, state, game.Advice{Line: line[i:]}))
		state = Play(t, state, move)
	}
	return hints
}

// Play makes some moves, which must be legal.
func Play(t *testing.T, state game.State, moves ...game.Move) game.State {
	t.Helper()
	for _, move := range moves {
		next, err := state.Play(move)
		if err != nil {
			t.Fatalf("%s: %s: %v", state.Board(), move, err)
		}
		state = next
	}
	return state
}

// Example is a worked case of a reason.
type Example struct {
	// Options start the game, and Moves lead to the position. They end with a tick, if the game has ticks.
	Options string
	Moves   []game.Move
	Kind    game.ReasonKind
	Marks   []string
}

// RequireReasons checks some worked cases.
func RequireReasons(t *testing.T, d *game.Definition, examples []Example) {
	t.Helper()
	for _, example := range examples {
		state := Play(t, arena.Start(t, d, "%s", example.Options).State, example.Moves...)
		got := Explain(t, d, state, 0).Reason
		if got.Kind != example.Kind || !slices.Equal(got.Marks, example.Marks) {
			t.Errorf("%+v: got %s %v for %v", example, got.Kind, got.Marks, got.Line)
		}
	}
}
