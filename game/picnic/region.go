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

func newRegion(g grid.Grid) region { return make(region, (g.Count()+63)/64) }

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

func (r region) has(s grid.Square) bool { return r[s>>6]>>(s&63)&1 != 0 }
func (r region) add(s grid.Square)      { r[s>>6] |= 1 << (s & 63) }
func (r region) remove(s grid.Square)   { r[s>>6] &^= 1 << (s & 63) }

// removeRun removes a few squares whose numbers follow each other.
func (r region) removeRun(first grid.Square, count int) {
	run := uint64(1)<<count - 1
	place := uint(first & 63)
	r[first>>6] &^= run << place
	overhang := run >> (64 - place)
	if overhang != 0 {
		r[first>>6+1] &^= overhang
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

// sift drops the squares that were seen before, and notes the rest as seen.
func (r region) sift(seen region) {
	for i := range r {
		r[i] &^= seen[i]
		seen[i] |= r[i]
	}
}

// shared yields the squares that are in both regions.
func (r region) shared(other region) iter.Seq[grid.Square] {
	return func(yield func(grid.Square) bool) {
		for i := range r {
			for word := r[i] & other[i]; word != 0; word &= word - 1 {
				if !yield(grid.Square(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// spreader grows the regions of one grid.
type spreader struct {
	width            int
	notWest, notEast region // all but the first column, and all but the last
	padded           region // a copy of the region to grow, with room for a row on either side
}

// padding is how many words hold the longest row.
const padding = 2

func newSpreader(g grid.Grid) spreader {
	return spreader{
		width:   g.Width,
		notWest: regionOf(g, func(s grid.Square) bool { return int(s)%g.Width != 0 }),
		notEast: regionOf(g, func(s grid.Square) bool { return int(s)%g.Width != g.Width-1 }),
		padded:  make(region, len(newRegion(g))+2*padding),
	}
}

// spread adds the squares that are one step from a region, and keeps only those within another.
func (s *spreader) spread(r, within region) {
	// A step east or west shifts the bits by one, and a step north or south by a row.
	old := s.padded
	words := s.width / 64
	shift := uint(s.width % 64)
	copy(old[padding:], r)
	for i := range r {
		at := i + padding
		east := old[at]<<1 | old[at-1]>>63
		west := old[at]>>1 | old[at+1]<<63
		north := old[at-words]<<shift | old[at-words-1]>>(64-shift)
		south := old[at+words]>>shift | old[at+words+1]<<(64-shift)
		r[i] = (old[at] | east&s.notWest[i] | west&s.notEast[i] | north | south) & within[i]
	}
}
