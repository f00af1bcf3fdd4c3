package picnic

import (
	"iter"
	"math/bits"
	"slices"

	"parlour/game/internal/grid"
)

// region is a set of squares, with a bit for each, so that the bear can be
// moved from all the squares that he might be on at once.
type region []uint64

// wordBits is how many squares one word of a region holds.
const wordBits = 64

func newRegion(g grid.Grid) region { return make(region, (g.Count()+wordBits-1)/wordBits) }

// regionOf returns the squares of a grid that pass a test.
func regionOf(g grid.Grid, test func(grid.Square) bool) region {
	r := newRegion(g)
	for square := range g.Count() {
		if test(square) {
			r.add(square)
		}
	}
	return r
}

// wordOf is the word of a region that holds a square.
func wordOf(s grid.Square) uint { return uint(s) / wordBits }

// placeOf is a square's place in its word.
func placeOf(s grid.Square) uint { return uint(s) % wordBits }

func (r region) has(s grid.Square) bool { return r[wordOf(s)]&(1<<placeOf(s)) != 0 }
func (r region) add(s grid.Square)      { r[wordOf(s)] |= 1 << placeOf(s) }
func (r region) remove(s grid.Square)   { r[wordOf(s)] &^= 1 << placeOf(s) }

// removeRun removes a few squares whose numbers follow each other.
func (r region) removeRun(first grid.Square, count int) {
	run := uint64(1)<<count - 1
	r[wordOf(first)] &^= run << placeOf(first)
	overhang := run >> (wordBits - placeOf(first))
	if overhang != 0 {
		r[wordOf(first)+1] &^= overhang
	}
}

func (r region) empty() bool {
	return !slices.ContainsFunc(r, func(word uint64) bool { return word != 0 })
}

// keep drops the squares that another region lacks.
func (r region) keep(other region) {
	for i := range r {
		r[i] &= other[i]
	}
}

// keepNew drops the squares that were seen before, and notes the rest as seen.
func (r region) keepNew(seen region) {
	for i := range r {
		r[i] &^= seen[i]
		seen[i] |= r[i]
	}
}

// shared yields the squares that are in both regions.
func (r region) shared(other region) iter.Seq[grid.Square] {
	return func(yield func(grid.Square) bool) {
		for i := range r {
			word := r[i] & other[i]
			for word != 0 {
				lowest := bits.TrailingZeros64(word)
				if !yield(grid.Square(i*wordBits + lowest)) {
					return
				}
				word &= word - 1 // clears the lowest bit
			}
		}
	}
}
