package hanoi

import (
	"errors"
	"math"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

// after returns the position that some moves lead to, with three discs.
func after(t *testing.T, moves string) game.State {
	t.Helper()
	state := rules.Start(position{discCount: 3})
	for move := range strings.FieldsSeq(moves) {
		var err error
		state, err = state.Play(game.Move(move))
		if err != nil {
			t.Fatal(err)
		}
	}
	return state
}

func TestEachWrongMoveHasItsReason(t *testing.T) {
	state := after(t, "12")
	for move, want := range map[game.Move]game.MessageID{
		"31":  "hanoi.emptyRod",
		"22":  "hanoi.sameRod",
		"12":  "hanoi.smaller",
		"14":  "move.unknown",
		"123": "move.unknown",
	} {
		if _, err := state.Play(move); !errors.Is(err, game.Say(want)) {
			t.Errorf("%s: got %v, want %s", move, err, want)
		}
	}
}

func TestOnlyTheMiddleRodWins(t *testing.T) {
	if got := after(t, "12 13 23 12 31 32 12").Result(); got != game.Won {
		t.Errorf("with the tower on rod 2 the result is %s", got)
	}
	if got := after(t, "13 12 32 13 21 23 13").Result(); got != game.Playing {
		t.Errorf("with the tower on rod 3 the result is %s", got)
	}
}

func TestEveryPositionIsSolvedAsBruteForceSolvesIt(t *testing.T) {
	fiveDiscs := arena.Board{Game: &Game.Definition, Options: "discs=5"}
	arena.CheckShortest(t, fiveDiscs, math.MaxInt, 1)
}
