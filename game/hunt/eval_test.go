package hunt

import (
	"testing"

	"parlour/game/internal/arena"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{5, 7} {
		arena.CheckEndgames[position](t, sized(size), 3)
	}
}

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(5)) }

// BenchmarkSpeed measures the search alone, which full strength needs only until its table is complete.
func BenchmarkSpeed(b *testing.B) {
	searching := Game.Definition
	searching.Advise = estimate
	arena.Speed(b, arena.Sized(&searching)(7))
}
