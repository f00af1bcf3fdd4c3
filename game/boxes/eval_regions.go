package boxes

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/search"
)

// region is a part of the web in which no move changes anything elsewhere: the open sides of some joints,
// and of the short chains between them. Long chains and loops part the regions, as nobody who fights for
// control will open one. So a side that leads out of the region and not off the board is not to be drawn.
type region = lines

// usualRegions is room for the regions of most webs.
const usualRegions = 4

// regions appends the regions of a web in which no box is ripe. The web may itself be what a move left of a region.
func (w *web) regions(regions []region) []region {
	for left := w.open.touched() &^ w.longLinks(); left != 0; {
		boxes := w.reach(bitboard.Only(left.First()), left)
		regions = append(regions, w.open.of(boxes))
		left &^= boxes
	}
	return regions
}

// longLinks holds the boxes of the long chains and the loops, with the links that lead out of a region into one.
func (w *web) longLinks() bitboard.Set {
	outside := w.shape.All &^ w.open.touched()
	towardLinks := w.toward(w.links)
	_, betweenLinks, _ := towardLinks.bySideCount()
	towardOutside := w.toward(outside)
	return w.chain((betweenLinks | towardOutside.touched()) & w.links)
}

// toward returns the open sides that lead into one of some boxes.
func (w *web) toward(boxes bitboard.Set) lines {
	return lines{
		w.open[grid.North] & w.shape.Shift(boxes, grid.South),
		w.open[grid.East] & w.shape.Shift(boxes, grid.West),
		w.open[grid.South] & w.shape.Shift(boxes, grid.North),
		w.open[grid.West] & w.shape.Shift(boxes, grid.East),
	}
}

// of returns the sides in the set that some boxes have.
func (l *lines) of(boxes bitboard.Set) lines {
	return lines{l[0] & boxes, l[1] & boxes, l[2] & boxes, l[3] & boxes}
}

// hash tells sets of lines apart.
func (l *lines) hash() uint64 {
	level := search.Mix(uint64(l[grid.North]), uint64(l[grid.South]))
	upright := search.Mix(uint64(l[grid.East]), uint64(l[grid.West]))
	return search.Mix(level, upright)
}

// tangle measures how hard a region is to work out: each side that a box has beyond two
// is a move to be made, and the boxes themselves count a little.
func (l *lines) tangle() int {
	const boxesPerMove = 4
	sides := l[0].Count() + l[1].Count() + l[2].Count() + l[3].Count()
	boxes := l.touched().Count()
	return sides - 2*boxes + boxes/boxesPerMove
}

// worstTangle returns the place of the most tangled of some regions.
func worstTangle(regions []region) (place int) {
	for i := 1; i < len(regions); i++ {
		if regions[i].tangle() > regions[place].tangle() {
			place = i
		}
	}
	return place
}
