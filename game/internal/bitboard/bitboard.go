// Package bitboard holds sets of squares as bits, so that a rule can act on a
// whole board at once. A Set serves boards of up to 64 squares, and a Wide the larger ones.
//
// Square n is bit n. So shifting a set by one bit moves all its squares along their
// rows, and shifting it by the board's width moves them along their columns.
//
// The count of a shift is written "n & 63", here and in the games. That changes no result.
// It tells the compiler that the count is below 64, which it would otherwise have to test.
package bitboard

import (
	"math/bits"

	"parlour/game/internal/grid"
)

// Set has one bit for each grid.Square.
type Set uint64

// SetSize is how many squares a Set has room for.
const SetSize = 64

// Wide returns the same squares as a Wide.
func (s Set) Wide() Wide { return Wide{low: uint64(s)} }

// Only returns the set of one square.
func Only(square grid.Square) Set { return 1 << (square & 63) }

// Has reports whether a square is in the set.
func (s Set) Has(square grid.Square) bool { return s&Only(square) != 0 }

// Count is the number of squares in the set.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest square of a set that is not empty.
func (s Set) First() grid.Square { return grid.Square(bits.TrailingZeros64(uint64(s))) }

// Rest is the set without its First square. Taking one away clears the lowest bit and sets only
// those below it, which the set does not have.
func (s Set) Rest() Set { return s & (s - 1) }

// Shape is a square grid, with the sets that steps on it need.
type Shape struct {
	grid.Grid
	// All holds every square of the board.
	All Set
	// Edge holds, for each direction, the squares from which a step that way leaves the board.
	Edge [4]Set
}

// NewShape returns the shape with that many squares a side, at most eight.
func NewShape(size int) *Shape {
	shape := &Shape{Grid: grid.Of(size)}
	for square := range shape.Count() {
		shape.All |= Only(square)
		for _, d := range grid.Directions {
			if _, inside := shape.Step(square, d); !inside {
				shape.Edge[d] |= Only(square)
			}
		}
	}
	return shape
}

// Shift moves every square of a set one step. Those that leave the board are lost.
func (b *Shape) Shift(s Set, d grid.Direction) Set {
	s &^= b.Edge[d]
	switch d {
	case grid.North:
		return s << (b.Width & 63)
	case grid.East:
		return s << 1
	case grid.South:
		return s >> (b.Width & 63)
	default:
		return s >> 1
	}
}

// Spread returns a set together with the squares one step from it.
func (b *Shape) Spread(s Set) Set { return s | b.Beside(s) }

// Beside returns the squares that are one step from some square of a set.
func (b *Shape) Beside(s Set) Set {
	row := b.Width & 63
	north := (s << row) & b.All
	south := s >> row
	east := (s &^ b.Edge[grid.East]) << 1
	west := (s &^ b.Edge[grid.West]) >> 1
	return north | south | east | west
}
