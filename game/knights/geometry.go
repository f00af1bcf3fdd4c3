package knights

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// axis is one of the four ways that a line can run.
type axis struct {
	step   uint8        // from one square of a line to the next
	starts bitboard.Set // where a whole line fits
}

// geometry is what all positions of one game share.
type geometry struct {
	rules.Hops
	// middle is the board without its edge, and dark the squares of a1's shade.
	all, middle, dark bitboard.Set
	// These hold where a knight can be after one, two and three jumps from a square.
	jumps, twoJumps, threeJumps [maxSize * maxSize]bitboard.Set
	axes                        [4]axis
}

func newGeometry(size int) *geometry {
	g := &geometry{Hops: rules.Hops{Grid: grid.Of(size)}}
	g.axes = [4]axis{g.newAxis(1, 0), g.newAxis(0, 1), g.newAxis(1, 1), g.newAxis(-1, 1)}
	for square := range g.Count() {
		g.all |= bitboard.Only(square)
		x, y := g.XY(square)
		if min(x, y) > 0 && max(x, y) < size-1 {
			g.middle |= bitboard.Only(square)
		}
		if (x+y)%2 == 0 {
			g.dark |= bitboard.Only(square)
		}
		g.jumps[square] = g.jumpsFrom(square)
	}
	for from := range g.Count() {
		g.twoJumps[from] = g.onward(g.jumps[from])
		g.threeJumps[from] = g.onward(g.twoJumps[from])
	}
	return g
}

// newAxis returns the axis whose lines go dx to the right and dy up with each square.
func (g *geometry) newAxis(dx, dy int) axis {
	made := axis{step: uint8(g.At(dx, dy))}
	for from := range g.Count() {
		if _, fits := g.Offset(from, dx*(lineLength-1), dy*(lineLength-1)); fits {
			made.starts |= bitboard.Only(from)
		}
	}
	return made
}

// jumpsFrom returns the squares a knight's jump from one.
func (g *geometry) jumpsFrom(from grid.Square) (targets bitboard.Set) {
	for to := range g.Count() {
		columns, rows := g.Apart(from, to)
		if columns*rows == 2 { // one by two, or two by one
			targets |= bitboard.Only(to)
		}
	}
	return targets
}

// onward returns the squares one jump from a set.
func (g *geometry) onward(set bitboard.Set) (targets bitboard.Set) {
	for ; set != 0; set = set.Rest() {
		targets |= g.jumps[set.First()]
	}
	return targets
}

// line returns the ends of four squares in a line within a set, if it has any.
func (g *geometry) line(set bitboard.Set) (from, to grid.Square, found bool) {
	for _, axis := range &g.axes {
		// A pair starts where the next square is in the set too, and a line where another pair follows it.
		pairs := set & (set >> (axis.step & 63))
		starts := pairs & (pairs >> (2 * axis.step & 63)) & axis.starts
		if starts != 0 {
			from = starts.First()
			return from, from + (lineLength-1)*grid.Square(axis.step), true
		}
	}
	return 0, 0, false
}
