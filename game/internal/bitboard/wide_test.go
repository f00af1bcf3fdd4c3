package bitboard

import (
	"slices"
	"testing"

	"parlour/game/internal/grid"
)

func TestWideListsItsSquaresAcrossBothWords(t *testing.T) {
	for _, want := range [][]grid.Square{{0}, {63}, {64}, {127}, {0, 5, 63, 64, 99, 127}} {
		var set Wide
		for _, s := range want {
			set = set.Or(OnlyWide(s))
		}
		var got []grid.Square
		for rest := set; !rest.Empty(); rest = rest.Rest() {
			got = append(got, rest.First())
		}
		if !slices.Equal(got, want) || set.Count() != len(want) || set.Last() != slices.Max(want) ||

			set.Has(1) {
			t.Errorf("the set of %v lists %v, counts %d and ends at %d", want, got, set.Count(), set.Last())
		}
	}
}

func TestWideShiftsAcrossBothWords(t *testing.T) {
	for _, n := range []int{1, 11, 63} {
		for s := range grid.Square(128 - n) {
			if higher := OnlyWide(s + grid.Square(n)); OnlyWide(s).Up(n) != higher || higher.Down(n) != OnlyWide(s) {
				t.Fatalf("square %d does not shift by %d and back", s, n)
			}
		}
	}
}

func TestReversedTurnsTheBoardRound(t *testing.T) {
	for size := 3; size <= 11; size++ {
		board := grid.Of(size)
		corner := Where(board, func(x, y int) bool { return x+2*y < size })
		want := Where(board, func(x, y int) bool { return size-1-x+2*(size-1-y) < size })
		if got := corner.Reversed(size * size); got != want {
			t.Errorf("size %d: got %v, want %v", size, got, want)
		}
	}
}
