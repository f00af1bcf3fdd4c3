package hunt

import (
	"context"
	"strconv"
	"testing"

	"parlour/game/internal/arena"
	"parlour/game/internal/search"
)

func TestHoundsNeedTheKnownNumberOfMoves(t *testing.T) {
	for size, want := range map[int]int{3: 4, 5: 19, 7: 47} {
		p := opening(size)
		search.Build(t.Context(), tables[size].builder(p.geometry))
		if got := tables[size].movesNeeded(&p); got != want {
			t.Errorf("size %d: the hounds need %d moves, want %d", size, got, want)
		}
	}
}

func TestSmallFieldIsPerfect(t *testing.T) { arena.CheckPerfect[position](t, sized(3), 10) }

func TestTableCarriesOnWhereItWasStopped(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	var solved table
	p := opening(5)
	calls := 1
	for !search.Build(stopped, solved.builder(p.geometry)) {
		calls++
	}
	if got := solved.movesNeeded(&p); got != 19 || calls < 19 {
		t.Errorf("after %d calls the hounds need %d moves", calls, got)
	}
}

func BenchmarkTable(b *testing.B) {
	for _, size := range []int{5, 7} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for g := newGeometry(size); b.Loop(); {
				search.Build(b.Context(), new(table).builder(g))
			}
		})
	}
}

func TestTableAgreesWithTheRules(t *testing.T) {
	const size = 5
	solved := &tables[size]
	p := opening(size)
	search.Build(t.Context(), solved.builder(p.geometry))
	p.turn = foxTurn
	// A count that is zero in a trap, and else follows from the counts a move later, can only be the true one.
	for p.hounds = firstPack; p.hounds <= p.shape.All; p.hounds = following(p.hounds) {
		for p.fox = range p.Count() {
			if x, y := p.XY(p.fox); p.hounds.Has(p.fox) || x > size/2 || y > x {
				continue
			}
			if _, want := solved.best(&p, p.Moves(nil)); solved.movesNeeded(&p) != want {
				t.Fatalf(
					"%s: the table says %d moves, and the fox's best step leaves %d",
					p.Board(),
					solved.movesNeeded(&p),
					want,
				)
			}
		}
	}
}

func TestTheWarningIsGivenJustWhereTheHoundsCannotWin(t *testing.T) {
	for size := minSize; size <= maxSize; size += 2 {
		p := opening(size)
		search.Build(t.Context(), tables[size].builder(p.geometry))
		needed := tables[size].movesNeeded(&p)
		warned := p.hopelessStart()
		if warned != (needed > p.limit) {
			t.Errorf("size %d: the hounds need %d of %d moves, and the warning is %t", size, needed, p.limit, warned)
		}
	}
}
