// Package playtest makes playthroughs for tests.
package playtest

import (
	"fmt"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Begin starts a game and makes some moves, which are separated by spaces.
func Begin(t testing.TB, code, moves string) *game.Playthrough {
	t.Helper()
	play, err := catalog.BeginText(code, nil)
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	return Continue(t, play, moves)
}

// Continue makes more moves, and returns the same playthrough.
func Continue(t testing.TB, play *game.Playthrough, moves string) *game.Playthrough {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		if err := play.Play(game.Move(move)); err != nil {
			t.Fatalf("%s, move %s: %v", play.Code, move, err)
		}
	}
	return play
}

// Describe writes out all that a playthrough holds, so that two can be compared.
func Describe(play *game.Playthrough) string {
	if play == nil {
		return "no game"
	}
	text := fmt.Appendln(nil, play.Code, play.Settings, play.Seats, play.Help, play.Elapsed, play.Place())
	for place := range play.Length() + 1 {
		step := play.Step(place)
		state := step.State
		text = fmt.Appendln(text, state.Last(), step.Time, state.Board(), state.Score(), state.Result())
	}
	return string(text)
}
