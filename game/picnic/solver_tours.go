package picnic

import (
	"math"

	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
)

// mostToured is the most baskets whose distances are worth measuring.
const mostToured = 64

// squaresToANode is how many squares can be measured for the cost of one node.
const squaresToANode = 4

// tours bounds the steps that a set of baskets needs, were there no rangers. A nil *tours bounds them by zero.
type tours struct {
	baskets []grid.Square
	number  map[grid.Square]int         // each basket's place in baskets
	apart   [mostToured][mostToured]int // the steps between two, by their numbers
}

// measureTours is put off until the narrowest beam has run, since a first win must come at once.
func (s *search) measureTours() {
	if s.tours == nil && len(s.baskets) <= mostToured {
		s.tours = newTours(s.start.forest, s.baskets, s.meter)
	}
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
func (f *forest) distancesEffort() int {
	return int(f.Count()) / squaresToANode
}

// effort is what a bound on that many baskets counts for in a budget.
func (t *tours) effort(baskets int) int {
	if t == nil {
		return 0
	}
	const pairsToANode = 64
	return baskets * baskets / pairsToANode
}

// outsider is a basket that has not yet joined the tree that bound grows.
type outsider struct {
	basket int // its number
	gap    int // its distance from the tree
}

// bound returns the length of the shortest tree that joins the baskets left, which
// no tour of them undercuts, and the steps from another basket to the nearest of them.
func (t *tours) bound(from grid.Square, left region) (tour, approach int) {
	if t == nil {
		return 0, 0
	}
	outside := make([]outsider, 0, mostToured)
	distances := &t.apart[t.number[from]]
	approach = math.MaxInt
	for basket, square := range t.baskets {
		if left.has(square) {
			outside = append(outside, outsider{basket: basket, gap: math.MaxInt})
			approach = min(approach, distances[basket])
		}
	}
	return t.shortestTree(outside), approach
}

// shortestTree joins baskets by Prim's method: the one nearest to the tree joins it next.
func (t *tours) shortestTree(outside []outsider) (length int) {
	for last := len(outside) - 1; last > 0; last-- { // outside[last] has just joined
		distances := &t.apart[outside[last].basket]
		nearest := 0
		for i := range outside[:last] {
			outside[i].gap = min(outside[i].gap, distances[outside[i].basket])
			if outside[i].gap < outside[nearest].gap {
				nearest = i
			}
		}
		length += outside[nearest].gap
		outside[nearest], outside[last-1] = outside[last-1], outside[nearest]
	}
	return length
}
