package tell

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/grid"
)

func TestABoardIsDrawnWithItsCoordinates(t *testing.T) {
	var got []string
	for _, line := range Board("w./.b") {
		got = append(got, line.Text)
	}
	if want := []string{"2  w .", "1  . b", "   a b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLastThingOfAListFollowsAnAnd(t *testing.T) {
	got := List(game.Figure(1), game.Figure(2), game.Figure(3)).Error()
	if want := "look.and First=(look.comma First=(1) Second=(2)) Second=(3)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASquareOffTheBoardIsRefused(t *testing.T) {
	if s, err := Square(grid.Of(3), "B3"); s != 7 || err != nil {
		t.Errorf("B3 is %d, %v", s, err)
	}
	if _, err := Square(grid.Of(3), "d1"); err == nil {
		t.Error("d1 is on the board")
	}
}
