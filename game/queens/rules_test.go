package queens

import (
	"errors"
	"strings"
	"testing"

	"parlour/game"
)

func play(t *testing.T, size, moves string) game.State {
	t.Helper()
	opening, err := Game.Begin(game.Code{Game: Game.ID}.With("size", size), nil)
	state := opening.State
	for move := range strings.FieldsSeq(moves) {
		if err == nil {
			state, err = state.Play(game.Move(move))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestAttackedSquaresAreRefused(t *testing.T) {
	for _, move := range []game.Move{"a12", "l1", "l12"} {
		if _, err := play(t, "12", "a1").Play(move); !errors.Is(err, game.Say("queens.attacked")) {
			t.Errorf("%s: got %v", move, err)
		}
	}
}

func TestTakingBackFreesOnlyThatQueensSquares(t *testing.T) {
	got, want := play(t, "5", "a1 b3 c5 b3").Board(), play(t, "5", "a1 c5").Board()
	if got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
}
