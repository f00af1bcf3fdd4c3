package push

import (
	"slices"

	"parlour/game/internal/bitboard"
)

const symmetries = 8 // of a square

// index numbers the arrangements of pebbles on a small slab. The row stands
// for the mover's pebbles, however the slab is turned or flipped, and the
// column for the opponent's among the squares that are left.
type index struct {
	shape *bitboard.Shape
	sets  []bitboard.Set // every set that one side can have, in rising order
	rank  []uint16       // the place of each in sets
	rows  []bitboard.Set // those that are the lowest of their images
	homes []home         // by rank
	// images holds the image of each byte of a set under each symmetry.
	images [symmetries][2][256]uint16
}

// home is a set's row, and the symmetry that takes it there.
type home struct{ row, symmetry uint16 }

func newIndex(size int) index {
	x := index{shape: bitboard.NewShape(size), rank: make([]uint16, 1<<(size*size))}
	x.fillImages()
	for set := range x.shape.All + 1 {
		if set.Count() > size {
			continue
		}
		x.rank[set] = uint16(len(x.sets))
		at := home{row: uint16(len(x.rows))}
		lowest := set
		for symmetry := range uint16(symmetries) {
			image := x.image(set, symmetry)
			if image < lowest {
				at = home{x.homes[x.rank[image]].row, symmetry}
				lowest = image
			}
		}
		x.sets = append(x.sets, set)
		x.homes = append(x.homes, at)
		if lowest == set {
			x.rows = append(x.rows, set)
		}
	}
	return x
}

// fillImages fills images, square by square.
func (x *index) fillImages() {
	last := x.shape.Width - 1
	for square := range x.shape.Count() {
		column, row := x.shape.XY(square)
		for symmetry := range symmetries {
			for b := range 256 {
				hasSquare := uint16(b>>(square%8)) & 1
				x.images[symmetry][square/8][b] |= hasSquare << x.shape.At(column, row)
			}
			// Two mirrors in turn go through all eight images.
			if symmetry%2 == 0 {
				column = last - column
			} else {
				column, row = row, column
			}
		}
	}
}

// image returns a set as a symmetry turns or flips it.
func (x *index) image(set bitboard.Set, symmetry uint16) bitboard.Set {
	images := &x.images[symmetry]
	return bitboard.Set(images[0][uint8(set)] | images[1][uint8(set>>8)])
}

// columns is how many sets fit on the squares that a row leaves free.
func (x *index) columns(row int) int {
	free := x.shape.All >> x.rows[row].Count() // as many squares, moved to the bottom
	count, _ := slices.BinarySearch(x.sets, free+1)
	return count
}

// locate returns the row and the column of an arrangement. The mover's squares
// are cut out of the opponent's set, which closes up over them.
func (x *index) locate(mine, theirs bitboard.Set) (row, column int) {
	at := x.homes[x.rank[mine]]
	theirs = x.image(theirs, at.symmetry)
	for gaps := x.rows[at.row]; gaps != 0; gaps = gaps.Rest() >> 1 {
		below := bitboard.Only(gaps.First()) - 1
		theirs = (theirs & below) | ((theirs >> 1) &^ below) // the squares above the gap move down one
	}
	return int(at.row), int(x.rank[theirs])
}

// pebbles undoes locate.
func (x *index) pebbles(row, column int) (mine, theirs bitboard.Set) {
	mine = x.rows[row]
	theirs = x.sets[column]
	for gaps := mine; gaps != 0; gaps = gaps.Rest() {
		below := bitboard.Only(gaps.First()) - 1
		theirs = (theirs & below) | ((theirs &^ below) << 1) // the squares from the gap on move up one
	}
	return mine, theirs
}
