package arena

import (
	"fmt"
	"testing"

	"parlour/game"
)

// Start begins a game from the options of its code.
func Start(t testing.TB, d *game.Definition, format string, args ...any) game.Opening {
	t.Helper()
	code, err := game.ParseCode(string(d.ID) + " " + fmt.Sprintf(format, args...))
	if err != nil {
		t.Fatal(err)
	}
	opening, err := d.Begin(code, nil)
	if err != nil {
		t.Fatal(err)
	}
	return opening
}

// Wander makes up to that many random moves that do not end the game.
func Wander(state game.State, random *game.Random, count int) game.State {
	for range count {
		if next, _ := state.Play(anyMove(state, random)); next.Result() == game.Playing {
			state = next
		}
	}
	return state
}
