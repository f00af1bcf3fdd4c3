package colorseq

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
)

func begin(t *testing.T, mode string) *game.Playthrough {
	t.Helper()
	opening, err := Game.Begin(game.Code{Game: Game.ID}.With("mode", mode).With(game.Seed, "42"), nil)
	if err != nil {
		t.Fatal(err)
	}
	return game.NewPlaythrough(opening)
}

// press makes moves, and returns the board that they lead to.
func press(t *testing.T, play *game.Playthrough, moves ...string) string {
	t.Helper()
	for _, move := range moves {
		if err := play.Play(game.Move(move)); err != nil {
			t.Fatalf("%s on %s: %v", move, play.Current().Board(), err)
		}
	}
	return play.Current().Board()
}

// The sequences come from another implementation of SplitMix64. They must never change.
func TestTheDealIsPinned(t *testing.T) {
	for mode, sequences := range map[string][]string{
		"fresh": {"b", "rr", "grb", "rbgg", "rgggg", "rrgrbb", "rggrrbb"},
		"grow":  {"b", "br", "brr", "brrg", "brrgr", "brrgrb", "brrgrbr"},
	} {
		play := begin(t, mode)
		board := press(t, play, "g")
		for i, sequence := range sequences {
			if level := play.Current().Score()[0]; board != "showing:"+sequence || level != i+1 {
				t.Fatalf("%s: level %d is %s, want level %d to be %s", mode, level, board, i+1, sequence)
			}
			press(t, play, "shown")
			board = press(t, play, strings.Split(sequence, "")...)
		}
	}
}

func TestAMistakeGoesBackToWaiting(t *testing.T) {
	play := begin(t, "grow")
	if board := press(t, play, "r", "shown", "b", "shown", "b"); board != "answering:1" {
		t.Fatalf("the board is %s", board)
	}
	board := press(t, play, "g")
	state := play.Current()
	if board != "waiting" || !slices.Equal(state.Score(), []int{1}) || state.Result() != game.Playing {
		t.Fatalf("got %s, %v, %s", board, state.Score(), state.Result())
	}
	if play.Undo() == nil {
		t.Error("the mistake was taken back")
	}
	board = press(t, play, "b")
	if board != "showing:r" {
		t.Errorf("the next try begins with %s, not with the generator's third light", board)
	}
}
