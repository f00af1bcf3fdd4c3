package knights

import (
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/search"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{4, 5, 6, 8} {
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

func BenchmarkArena(b *testing.B)  { arena.Versus[position](b, sized(6), nil) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(6)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(6)) }

func BenchmarkFit(b *testing.B) {
	arena.Fit(b, sized(6), lead, func(p *position) ([]search.Weight, []int, []int) {
		if p.verdict() != search.Unknown() {
			return nil, nil, nil
		}
		var mine, theirs [termCount]int
		p.count(&mine, p.mover)
		p.count(&theirs, p.mover.Other())
		return weights[p.mover][:], mine[:], theirs[:]
	})
	b.Log(weights)
}
