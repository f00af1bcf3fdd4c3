package rubik

import (
	"math"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
)

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardsAreAllSolvedAsBruteForceSolvesThem(t *testing.T) {
	arena.CheckShortest(t, sized(2), math.MaxInt, 100)
	arena.CheckShortest(t, sized(3), math.MaxInt, 5000)
}

func winsWithin(p position, moves []rules.Move, count int) bool {
	if count == 0 {
		return p.Result() == game.Won
	}
	for _, move := range moves {
		next := p
		next.Apply(move)
		if winsWithin(next, moves, count-1) {
			return true
		}
	}
	return false
}

func TestLargeBoardsNearTheEndAreSolvedAsBruteForceSolvesThem(t *testing.T) {
	random := game.NewRandom(1)
	for size := 4; size <= maxSize; size++ {
		for range 8 {
			p := plainRows(size)
			moves := p.Moves(nil)
			for made := 0; made < 4 || p.Result() == game.Won; made++ {
				p.Apply(moves[random.Below(len(moves))])
			}
			truth := 1
			for !winsWithin(p, moves, truth) {
				truth++
			}
			arena.CheckOptimal(t, sized(size), rules.Start(p), truth, 100_000)
		}
	}
}

// A bound that is zero at the end, and that no move lowers by more than one, is never too high.
func TestNoMoveChangesTheBoundByMoreThanOne(t *testing.T) {
	random := game.NewRandom(1)
	for size := minSize; size <= maxSize; size++ {
		g := guides[size]()
		p := plainRows(size)
		moves := p.Moves(nil)
		for range 100 {
			n := aims(&p)[0]
			before := 0
			for range 30 {
				g.Apply(&n, shiftOf(moves[random.Below(len(moves))]).step())
				var total tally
				for _, c := range n.columns[:size] {
					total += g.tallies[c]
				}
				after := g.bound(total)
				if after > before+1 || after < before-1 {
					t.Fatalf("size %d: the bound went from %d to %d at %o", size, before, after, n.columns)
				}
				before = after
			}
		}
	}
}

func TestEveryBudgetGivesAWin(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		arena.CheckBudgets(t, sized(size), 5)
	}
}

func BenchmarkLengths(b *testing.B) {
	for size := minSize; size <= maxSize; size++ {
		arena.LengthsByTime(b, sized(size))
	}
}
