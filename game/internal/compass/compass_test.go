package compass

import (
	"errors"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/grid"
)

func TestAPlaceIsFoundByRouteOrByName(t *testing.T) {
	g := grid.Of(9)
	v := Viewpoint{Grid: g, At: g.At(2, 2)}
	places := map[string]string{"n": "c4", "2E 3N": "e6", "sw": "b2", "e3": "e3", "0e": "c3", "6e": "i3"}
	for place, want := range places {
		got, err := v.find(place)
		if err != nil || g.Name(got) != want {
			t.Errorf("%s is %s, %v; want %s", place, g.Name(got), err, want)
		}
	}
	for _, place := range []string{"", "7e", "3w", "j1", "nnn", "2", "99999999999999999999e", "-1e"} {
		if _, err := v.find(place); err == nil {
			t.Errorf("%q was found", place)
		}
	}
}

func TestALargeBoardHasNoNames(t *testing.T) {
	v := Viewpoint{Grid: grid.Of(101), At: 100}
	if _, err := v.find("b3"); !errors.Is(err, game.Say("compass.noPlace")) {
		t.Errorf("b3 gave %v", err)
	}
	got := v.Here().Error()
	if got != "compass.inColumn Column=(101) Row=(1) Width=(101) Height=(101)" {
		t.Errorf("got %s", got)
	}
}

func TestALargeBoardIsDrawnOnlyRoundThePlayerAndWithItsEdge(t *testing.T) {
	g := grid.Of(101)
	for at, want := range map[grid.Square][2]string{
		g.At(0, 0):   {"# . . . . . . . .", "# # # # # # # # #"},
		g.At(50, 50): {". . . . . . . . . . . . . . .", ". . . . . . . . . . . . . . ."},
	} {
		lines := Viewpoint{Grid: g, At: at}.Diagram(func(grid.Square) byte { return '.' })
		got := [2]string{lines[0].Text, lines[len(lines)-1].Text}
		if got != want || len(lines) != len(strings.Fields(want[0])) {
			t.Errorf("at %d there are %d lines, from %q to %q", at, len(lines), got[0], got[1])
		}
	}
}

func TestAMarkNamesItsSquareOnBoardsOfAnySize(t *testing.T) {
	for size, want := range map[int]string{21: "u2", 101: "101:2"} {
		view := Viewpoint{Grid: grid.Of(size)}
		square := view.Grid.At(size-1, 1)
		mark := view.Reason("compass.here", nil, square).Marks[0]
		back, found := view.Marked(mark)
		if mark != want || !found || back != square {
			t.Errorf("%s is marked %s, which names square %d", want, mark, back)
		}
	}
}
