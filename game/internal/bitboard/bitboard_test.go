package bitboard

import (
	"testing"

	"parlour/game/internal/grid"
)

func TestShiftAndSpreadAgreeWithTheGrid(t *testing.T) {
	for size := 1; size <= 8; size++ {
		shape := NewShape(size)
		for square := range shape.Count() {
			cross := Only(square)
			for _, d := range grid.Directions {
				var want Set
				if next, inside := shape.Step(square, d); inside {
					want = Only(next)
				}
				if got := shape.Shift(Only(square), d); got != want {
					t.Errorf("size %d: %s%s gives %b, want %b", size, shape.Name(square), d, got, want)
				}
				cross |= want
			}
			if got := shape.Spread(Only(square)); got != cross {
				t.Errorf("size %d: %s spreads to %b, want %b", size, shape.Name(square), got, cross)
			}
		}
	}
}
