package queens

import (
	"math"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// wholeTree is how many ways there are to fill the lowest rows of the largest board, so no search can take more nodes.
const wholeTree = 856_189

var sized = arena.Sized(&Game.Definition)

func TestSmallBoardsAreAllSolvedAsBruteForceSolvesThem(t *testing.T) {
	for size := minSize; size <= 6; size++ {
		arena.CheckShortest(t, sized(size), math.MaxInt, wholeTree)
	}
}

// fullBoards lists every win that adds to the queens of the lowest rows.
func fullBoards(p position, found []position) []position {
	if p.Result() == game.Won {
		return append(found, p)
	}
	for x := range p.grid.Width {
		square := p.grid.At(x, p.count)
		next := p
		if !p.attacked(square) {
			next.Apply(rules.Move(square))
			found = fullBoards(next, found)
		}
	}
	return found
}

// scattered returns an unfinished position of random moves.
func scattered(size int, random *game.Random) position {
	p := position{grid: grid.Of(size)}
	for made := random.Below(3 * size); made > 0 || p.Result() == game.Won; made-- {
		moves := p.Moves(nil)
		p.Apply(moves[random.Below(len(moves))])
	}
	return p
}

func TestTheNearestFullBoardIsChosen(t *testing.T) {
	random := game.NewRandom(1)
	for size := 7; size <= 10; size++ {
		wins := fullBoards(position{grid: grid.Of(size)}, nil)
		for range 25 {
			p := scattered(size, random)
			fewest := math.MaxInt
			for _, win := range wins {
				moves := size + p.count
				for _, queen := range p.queens() {
					if win.hasQueen(queen) {
						moves -= 2
					}
				}
				fewest = min(fewest, moves)
			}
			arena.CheckOptimal(t, sized(size), rules.Start(p), fewest, wholeTree)
		}
	}
}

func TestEveryBudgetGivesAWin(t *testing.T) {
	for size := minSize; size <= maxSize; size++ {
		arena.CheckBudgets(t, sized(size), 5)
	}
}

func BenchmarkLargestBoard(b *testing.B) {
	random := game.NewRandom(1)
	most := 0
	for b.Loop() {
		advice, err := advise(b.Context(), rules.Start(scattered(maxSize, random)), game.Budget{})
		most = max(most, advice.Nodes)
		if err != nil || !advice.Proven {
			b.Fatal(advice, err)
		}
	}
	b.ReportMetric(float64(most), "most-nodes")
}
