package push

import (
	"context"
	"flag"
	"reflect"
	"testing"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var deep = flag.Bool("deep", false, "check every entry of the tables, not a sample")

// If each entry is the best of its moves' entries, then by induction on the moves left all are right.
func TestTablesAgreeWithTheRules(t *testing.T) {
	for size := minSize; size <= largestSolved; size++ {
		solved := &tables[size]
		entries := 0
		search.Build(t.Context(), solved.step)
		for row := range solved.outlooks {
			for column := range solved.outlooks[row] {
				entries++
				if *deep || size == minSize || entries%997 == 0 {
					mine, theirs := solved.index.pebbles(row, column)
					checkEntry(t, solved, mine, theirs)
				}
			}
		}
		if entries != tableNodes[size] {
			t.Errorf("size %d has %d entries, not %d", size, entries, tableNodes[size])
		}
	}
}

func checkEntry(t *testing.T, solved *table, mine, theirs bitboard.Set) {
	t.Helper()
	var moves []rules.Move
	for left := 1; left <= 2*rounds(solved.size) && mine != 0 && theirs != 0; left++ {
		p := position{solved.index.shape, mine, theirs, left}
		best := search.Loss
		if p.Turn() == game.Second {
			p.white = theirs
			p.black = mine
		}
		moves = p.Moves(moves[:0])
		for _, move := range moves {
			after := p
			after.Apply(move)
			if after.Result() == game.Playing {
				best = max(best, -solved.verdict(&after).Least)
			} else {
				best = max(best, search.OutcomeFor(p.Turn(), after.Result()))
			}
		}
		if got := solved.verdict(&p).Least; got != best {
			t.Fatalf("%s with %d moves left: the table says %d, and its moves %d", p.Board(), left, got, best)
		}
	}
}

func TestIndexFindsAnImageOfEachArrangement(t *testing.T) {
	x := newIndex(largestSolved)
	random := game.NewRandom(1)
	for range 2000 {
		p := deal(largestSolved, random)
		mine, theirs := x.pebbles(x.locate(p.white, p.black))
		symmetry := x.homes[x.rank[p.white]].symmetry
		if mine != x.image(p.white, symmetry) || theirs != x.image(p.black, symmetry) ||
			x.shape.Spread(mine) != x.image(x.shape.Spread(p.white), symmetry) {
			t.Fatalf("%s is filed as %b, %b", p.Board(), mine, theirs)
		}
	}
}

func TestAnInterruptedTableIsCarriedOn(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	pieced := &table{size: minSize}
	whole := &tables[minSize]
	calls := 1
	for search.Build(t.Context(), whole.step); !search.Build(ended, pieced.step); {
		calls++
	}
	if calls == 1 || !reflect.DeepEqual(pieced.outlooks, whole.outlooks) {
		t.Errorf("after %d calls the table is not the one that was built at once", calls)
	}
}

func TestDealsOfTheUsualSlabAreProved(t *testing.T) {
	for seed := range uint64(5) {
		p := deal(largestSolved, game.NewRandom(seed))
		if advice, err := advise(t.Context(), rules.Start(p), game.Budget{}); err != nil || !advice.Proven {
			t.Errorf("%s: got %+v, %v", p.Board(), advice, err)
		}
	}
}
