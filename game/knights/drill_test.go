package knights

import (
	"testing"

	"parlour/game/internal/arena"
)

func TestDrillsAreSoundOnEveryBoard(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		arena.CheckQuickWins(t, sized(size), 3)
	}
}

func BenchmarkDrills(b *testing.B) {
	for size := minSize; size <= maxSize; size++ {
		arena.TimeDrills(b, sized(size))
	}
}
