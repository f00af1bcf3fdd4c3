package blackhole

import (
	"testing"

	"parlour/game/internal/arena"
)

func TestDrillsAreSoundOnEveryBoard(t *testing.T) {
	for size := minSize; size <= maxSize; size += 2 {
		arena.CheckQuickWins(t, sized(size), 2)
	}
}

func BenchmarkDrills(b *testing.B) {
	for size := minSize; size <= maxSize; size += 2 {
		arena.TimeDrills(b, sized(size))
	}
}
