// Package told is for tests of what a game's narration tells.
package told

import (
	"slices"
	"strings"
	"testing"

	"parlour/game"
)

// After starts a game with some options and makes some moves. It returns the positions before and after the last.
func After(t *testing.T, definition *game.Definition, options, moves string) (before, after game.State) {
	t.Helper()
	code, err := game.ParseCode(string(definition.ID) + " " + options)
	if err != nil {
		t.Fatal(err)
	}
	opening, err := definition.Begin(code, nil)
	if err != nil {
		t.Fatal(err)
	}
	after = opening.State
	for move := range strings.FieldsSeq(moves) {
		before = after
		after, err = before.Play(game.Move(move))
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	return before, after
}

// Check compares messages with what is wanted, each written as its id and blanks, or else its text.
func Check(t *testing.T, messages []game.Message, want ...string) {
	t.Helper()
	var got []string
	for _, message := range messages {
		got = append(got, message.Error())
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
