package hunt

import (
	"math/bits"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
)

// packCount is the number of ways to put four hounds on so many squares.
func packCount(squares grid.Square) int {
	return int(squares * (squares - 1) * (squares - 2) * (squares - 3) / 24)
}

// rank numbers the packs in rising order. If C(n,k) is the number of ways to choose k of n squares, then
// a pack on the squares a < b < c < d has C(a,1) + C(b,2) + C(c,3) + C(d,4) packs below it.
func rank(pack bitboard.Set) int {
	a := uint(pack.First())
	b := uint(pack.Rest().First())
	c := uint(pack.Rest().Rest().First())
	d := uint(bits.Len64(uint64(pack)) - 1)
	// Each is 24 times too large, so that one division serves for all.
	pairs := 12 * b * (b - 1)
	triples := 4 * c * (c - 1) * (c - 2)
	fours := d * (d - 1) * (d - 2) * (d - 3)
	return int(a + (pairs+triples+fours)/24)
}

// following returns the pack of the next rank: the next larger number with four bits set.
// Of the lowest run of bits, the top one moves up a place and the others drop to the bottom.
func following(pack bitboard.Set) bitboard.Set {
	lowest := pack & -pack
	carried := pack + lowest // the run is cleared, and the bit above it set
	changed := carried ^ pack
	dropped := changed >> (pack.First() + 2)
	return carried | dropped
}

// fold mirrors a position so that the fox is in the bottom left quarter, on or below the diagonal.
func (g *geometry) fold(fox grid.Square, pack bitboard.Set) (grid.Square, bitboard.Set) {
	last := g.Width - 1
	foxX, foxY := g.XY(fox)
	image := func(square grid.Square) grid.Square {
		x, y := g.XY(square)
		if 2*foxX > last {
			x = last - x
		}
		if 2*foxY > last {
			y = last - y
		}
		if min(foxY, last-foxY) > min(foxX, last-foxX) {
			x, y = y, x
		}
		return g.At(x, y)
	}
	var folded bitboard.Set
	for ; pack != 0; pack = pack.Rest() {
		folded |= bitboard.Only(image(pack.First()))
	}
	return image(fox), folded
}
