package picnic

import (
	"math"

	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
)

// mostToured is the most baskets whose distances are worth measuring.
const mostToured = 64

// tours bounds the steps that a set of baskets needs, were there no rangers. A nil *tours bounds them by zero.
type tours struct {
	baskets []grid.Square
	number  map[grid.Square]int         // each basket's place in baskets
	apart   [mostToured][mostToured]int // the steps between two, by their numbers
}

// newTours measures the walks between baskets, or returns nil if the meter runs out.
func newTours(f *forest, baskets []grid.Square, meter *pacing.Meter) *tours {
	t := &tours{baskets: baskets, number: map[grid.Square]int{}}
	for i, from := range baskets {
		if !meter.Spend(f.distancesEffort()) {
			return nil
		}
		t.number[from] = i
		distances := f.Distances(from, f.Open)
		for j, to := range baskets {
			t.apart[i][j] = distances[to]
		}
	}
	return t
}

// distancesEffort is what finding the distances from one square counts for in a budget.
func (f *forest) distancesEffort() int { return int(f.Count()) / 4 }

// effort is what a bound on that many baskets counts for in a budget.
func (t *tours) effort(baskets int) int {
	if t == nil {
		return 0
	}
	return baskets * baskets / 64
}

// bound returns the length of the shortest tree that joins some baskets, which
// no tour of them undercuts, and the steps from another basket to the nearest.
func (t *tours) bound(from grid.Square, left region) (tour, approach int) {
	if t == nil {
		return 0, 0
	}
	type outsider struct{ basket, gap int } // gap is the distance to the tree
	outside := make([]outsider, 0, mostToured)
	here := &t.apart[t.number[from]]
	approach = math.MaxInt
	for basket, square := range t.baskets {
		if left.has(square) {
			outside = append(outside, outsider{basket, math.MaxInt})
			approach = min(approach, here[basket])
		}
	}
	for last := len(outside) - 1; last > 0; last-- { // Prim's method: outside[last] has just joined the tree
		joined := &t.apart[outside[last].basket]
		nearest := 0
		for i := range outside[:last] {
			outside[i].gap = min(outside[i].gap, joined[outside[i].basket])
			if outside[i].gap < outside[nearest].gap {
				nearest = i
			}
		}
		tour += outside[nearest].gap
		outside[nearest], outside[last-1] = outside[last-1], outside[nearest]
	}
	return tour, approach
}
