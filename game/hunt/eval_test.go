package hunt

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/search"
)

func sized(size string) arena.Board {
	return arena.Board{Game: &Game.Definition, Options: "size=" + size}
}

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []string{"5", "7"} {
		arena.CheckEndgames[position](t, sized(size), 3)
	}
}

func BenchmarkArena(b *testing.B)  { arena.Versus[position](b, sized("5"), nil) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized("5")) }

// BenchmarkSpeed measures the search alone, which full strength needs only until its table is complete.
func BenchmarkSpeed(b *testing.B) {
	searching := Game.Definition
	searching.Advise = search.Adviser(knowledge)
	arena.Speed(b, arena.Board{Game: &searching, Options: "size=7"})
}
