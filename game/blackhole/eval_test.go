package blackhole

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/search"
)

func sized(size string) arena.Board {
	return arena.Board{Game: &Game.Definition, Options: "size=" + size}
}

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []string{"5", "7", "9"} {
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func BenchmarkArena(b *testing.B)  { arena.Versus[position](b, sized("7"), nil) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized("7")) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized("7")) }

func BenchmarkFit(b *testing.B) {
	arena.Fit(b, sized("7"), lead, func(p *position) ([]search.Weight, []int, []int) {
		if p.verdict() != search.Unknown() {
			return nil, nil, nil
		}
		var mine, theirs [termCount]int
		p.count(&mine, &theirs)
		return weights[:], mine[:], theirs[:]
	})
	b.Log(weights)
}
