package picnic

import (
	"slices"

	"parlour/game/internal/grid"
)

// ripple measures the steps from one square to others. It spreads only as far as it is asked,
// so a short walk costs little however large the forest is.
type ripple struct {
	forest  *forest
	steps   []int         // to each square, or grid.Unreachable where it has not come yet
	reached []grid.Square // the nearest first
	spread  int           // how many of those it has spread from
}

func newRipple(f *forest) *ripple {
	return &ripple{forest: f, steps: slices.Repeat([]int{grid.Unreachable}, int(f.Count()))}
}

// restart forgets all that was measured, and starts from a square.
func (r *ripple) restart(from grid.Square) {
	for _, square := range r.reached {
		r.steps[square] = grid.Unreachable
	}
	r.steps[from] = 0
	r.reached = append(r.reached[:0], from)
	r.spread = 0
}

// grow spreads from one more square.
func (r *ripple) grow() {
	from := r.reached[r.spread]
	r.spread++
	for _, d := range grid.Directions {
		to, ok := r.forest.Step(from, d)
		if ok && r.steps[to] == grid.Unreachable && r.forest.Open(to) {
			r.steps[to] = r.steps[from] + 1
			r.reached = append(r.reached, to)
		}
	}
}

// stepsTo measures the walk to a square. There must be one.
func (r *ripple) stepsTo(square grid.Square) int {
	for r.steps[square] == grid.Unreachable {
		r.grow()
	}
	return r.steps[square]
}

// nearest returns the nearest square of a region. There must be a walk to one.
func (r *ripple) nearest(wanted region) grid.Square {
	for !wanted.has(r.reached[r.spread]) {
		r.grow()
	}
	return r.reached[r.spread]
}

// effort is what the spreading since the last restart counts for in a budget.
func (r *ripple) effort() int { return r.spread / squaresToANode }
