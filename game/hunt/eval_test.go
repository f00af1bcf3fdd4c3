package hunt

import (
	"testing"

	"parlour/game/internal/arena"
)

func sized(size string) arena.Board {
	return arena.Board{Game: &Game.Definition, Options: "size=" + size}
}

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []string{"5"} {
		arena.CheckEndgames[position](t, sized(size), 2)
	}
}

func BenchmarkArena(b *testing.B)  { arena.Versus[position](b, sized("5"), nil) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized("5")) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized("5")) }
