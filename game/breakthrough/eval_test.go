package breakthrough

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var sized = arena.Sized(&Game.Definition)

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{6, 8, 10} {
		arena.CheckEndgames[position](t, sized(size), 2)
		arena.CheckShortEndgames[position](t, sized(size), 6)
	}
}

// playout draws each move from the sets of targets, with no list.
func playout(p *position, random *game.Random) game.Result {
	for p.result == game.Playing {
		targets := p.targets()
		way := 0
		choice := random.Below(targets[0].Count() + targets[1].Count() + targets[2].Count())
		for ; choice >= targets[way].Count(); way++ {
			choice -= targets[way].Count()
		}
		to := nth(targets[way], choice)
		p.Apply(rules.Pair(to-p.stride(p.mover)-grid.Square(way-1), to))
	}
	return p.result
}

func BenchmarkArena(b *testing.B)  { arena.Versus(b, sized(8), playout) }
func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(8)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(8)) }

func BenchmarkFit(b *testing.B) {
	arena.Fit(b, sized(8), lead, func(p *position) ([]search.Weight, []int, []int) {
		if p.verdict() != search.Unknown() || len(p.forcing(nil)) > 0 {
			return nil, nil, nil
		}
		var mine, theirs [termCount]int
		p.count(&mine, &theirs)
		return weights[:], mine[:], theirs[:]
	})
	b.Log(weights)
}

// nth is the square that has n lower ones in a set.
func nth(set bitboard.Wide, n int) grid.Square {
	for range n {
		set = set.Rest()
	}
	return set.First()
}
