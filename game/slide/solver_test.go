package slide

import (
	"math"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/beam"
	"parlour/game/internal/rules"
)

var sized = arena.Sized(&Game.Definition)

func TestSizeThreeIsSolvedAsBruteForceSolvesIt(t *testing.T) {
	arena.CheckShortest(t, sized(3), 100, 50_000)
}

func TestProofsOfSizeFourAgreeWithTheExactSolver(t *testing.T) {
	judge := newExact([]tile{1, 2, 5, 6}, []tile{3, 4, 7, 8}, []tile{9, 10, 13, 14}, []tile{11, 12, 15})
	random := game.NewRandom(1)
	for range 20 {
		p := newPosition(4, []tile{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, noTile})
		for range 75 {
			moves := p.Moves(nil)
			p.Apply(moves[random.Below(len(moves))])
		}
		state := rules.Start(p)
		arena.CheckOptimal(t, sized(4), state, judge.optimum(state, math.MaxInt), 1_000_000)
	}
}

func TestRunningTotalsDependOnThePositionAlone(t *testing.T) {
	random := game.NewRandom(1)
	for size := minSize; size <= maxSize; size++ {
		g := newGuide(size)
		p := deal(size, random)
		short := beam.Shorten(t.Context(), g, []node{g.start(&p)}, solveByHand(p), game.Budget{Nodes: 20_000})
		var ends [2]node
		for i, line := range [...][]beam.Step{solveByHand(p), short.Steps} {
			ends[i] = g.start(&p)
			for _, step := range line {
				g.Apply(&ends[i], step)
			}
		}
		if ends[0] != ends[1] || ends[0].bound != 0 || ends[0].score >= 0 {
			t.Errorf("%s: two wins end in %+v", p.Board(), ends)
		}
	}
}

func TestEveryBudgetGivesAWin(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		arena.CheckBudgets(t, sized(size), 5)
	}
}

func BenchmarkLengths(b *testing.B) {
	for _, size := range []int{3, 5, 6} {
		arena.LengthsByTime(b, sized(size))
	}
}

func BenchmarkSizeFourAgainstTheOptimum(b *testing.B) {
	judge := newExact([]tile{1, 5, 6, 9, 10, 13}, []tile{7, 8, 11, 12, 14, 15}, []tile{2, 3, 4})
	arena.Lengths(b, sized(4), 500*time.Millisecond, judge.optimum)
}
