package push

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, sized(3), 1) }

func TestEndgamesArePerfect(t *testing.T) {
	for _, size := range []int{4, 6} {
		arena.CheckEndgames[position](t, sized(size), 1)
	}
}

func TestCapturesAreTheMovesThatTakeAPebble(t *testing.T) {
	random := game.NewRandom(1)
	for i := range 400 {
		p := deal(minSize+i%4, random)
		var want []rules.Move
		for _, move := range p.Moves(nil) {
			after := p
			after.Apply(move)
			if after.black.Count() < p.black.Count() {
				want = append(want, move)
			}
		}
		if got := p.captures(nil); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Fatalf("%s: got %v, want %v", p.Board(), got, want)
		}
	}
}

func BenchmarkLadder(b *testing.B) { arena.Ladder(b, sized(4)) }
func BenchmarkSpeed(b *testing.B)  { arena.Speed(b, sized(6)) }

func BenchmarkTable(b *testing.B) {
	for b.Loop() {
		solved := table{size: largestSolved}
		search.Build(b.Context(), solved.step)
	}
}
