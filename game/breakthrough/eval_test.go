package breakthrough

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/search"
)

func sized(size string) arena.Board {
	return arena.Board{Game: &Game.Definition, Options: "size=" + size}
}

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []string{"6", "8", "10"} {
		arena.CheckEndgames[position](t, sized(size), 2)
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func BenchmarkArena(b *testing.B)  { arena.Versus[position](b, sized("8"), nil) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized("8")) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized("8")) }

func BenchmarkFit(b *testing.B) {
	arena.Fit(b, sized("8"), lead, func(p *position) ([]search.Weight, []int, []int) {
		if p.verdict() != search.Unknown() || len(p.forcing(nil)) > 0 {
			return nil, nil, nil
		}
		var mine, theirs [termCount]int
		p.count(&mine, &theirs)
		return weights[:], mine[:], theirs[:]
	})
	b.Log(weights)
}
