package rules

import (
	"errors"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/grid"
)

func TestAPairComesApartAgain(t *testing.T) {
	const largest = 32767
	for _, want := range [][2]int{{0, 0}, {1, largest}, {largest, 0}} {
		move := Pair(want[0], want[1])
		first, second := Split[int, int](move)
		if [2]int{first, second} != want || !move.Real() {
			t.Errorf("%v became %d and %d", want, first, second)
		}
	}
}

func TestTheSharedNotationsReadWhatTheyWrite(t *testing.T) {
	type notation interface {
		Parse(string) (Move, bool)
		Format(Move) string
	}
	for _, c := range []struct {
		notation     notation
		right, wrong []string
	}{
		{Hops{grid.Of(10)}, []string{"a1a2", "j10a9"}, []string{"", "a1", "a1k1"}},
		{Headings{grid.Of(10)}, []string{"a1n", "j10w"}, []string{"", "a1", "k1n", "a1ne"}},
		{Walking{}, []string{"n", "w", "tick"}, []string{"", "ne", "x"}},
	} {
		for _, text := range c.right {
			if move, ok := c.notation.Parse(text); !ok || c.notation.Format(move) != text {
				t.Errorf("%T misreads %q", c.notation, text)
			}
		}
		for _, text := range c.wrong {
			if _, ok := c.notation.Parse(text); ok {
				t.Errorf("%T reads %q", c.notation, text)
			}
		}
	}
}

func TestAStepMustStayOnOpenSquares(t *testing.T) {
	g := grid.Of(2)
	open := func(s grid.Square) bool { return g.Name(s) != "b1" }
	if got := Steps(nil, g, 0, open); !slices.Equal(got, []Move{Move(grid.North)}) {
		t.Errorf("the steps are %v", got)
	}
	for move, want := range map[Move]error{
		Move(grid.North): nil,
		Move(grid.East):  game.Say("wall"),
		Move(grid.South): game.Say("move.offBoard"),
		Tick:             nil,
	} {
		if err := CheckStep(move, g, 0, open, "wall"); !errors.Is(err, want) {
			t.Errorf("move %d: got %v, want %v", move, err, want)
		}
	}
}
