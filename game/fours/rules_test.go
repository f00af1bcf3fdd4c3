package fours

import (
	"errors"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
)

func TestAFullSquareMayBePickedWhileItChangesSomething(t *testing.T) {
	state := rules.Start(emptyBoard(3))
	for _, move := range []game.Move{"a1", "a1", "a1", "a1", "b1"} {
		var err error
		state, err = state.Play(move)
		if err != nil {
			t.Fatal(move, err)
		}
	}
	if state.Board() != "000/b10/bb1" || !slices.Equal(state.Score(), []int{0, 3}) {
		t.Errorf("got %s, %v", state.Board(), state.Score())
	}
	if _, err := state.Play("a1"); !errors.Is(err, game.Say("fours.noChange")) {
		t.Errorf("a move that changes nothing: got %v", err)
	}
}
