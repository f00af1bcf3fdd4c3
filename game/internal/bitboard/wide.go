package bitboard

import (
	"math/bits"

	"parlour/game/internal/grid"
)

// Wide is a Set in two words, for boards of up to 128 squares.
type Wide struct{ low, high uint64 }

// OnlyWide returns the set of one square.
func OnlyWide(s grid.Square) Wide {
	bit := uint64(1) << (s & 63)
	// The word is 0 or 1, so its negative has no bits or all of them. That picks the word with no slow branch.
	word := uint64(s>>6) & 1
	inHigh := -word
	return Wide{low: bit &^ inHigh, high: bit & inHigh}
}

// Where returns the set of the squares whose column and row pass a test.
func Where(g grid.Grid, test func(x, y int) bool) (set Wide) {
	for s := range g.Count() {
		if test(g.XY(s)) {
			set = set.Or(OnlyWide(s))
		}
	}
	return set
}

// And returns the squares that are in both sets.
func (a Wide) And(b Wide) Wide { return Wide{a.low & b.low, a.high & b.high} }

// Or returns the squares that are in either set.
func (a Wide) Or(b Wide) Wide { return Wide{a.low | b.low, a.high | b.high} }

// Without returns the squares that are not in the other set.
func (a Wide) Without(b Wide) Wide { return Wide{a.low &^ b.low, a.high &^ b.high} }

// Empty reports whether the set has no square.
func (a Wide) Empty() bool { return a.low|a.high == 0 }

// Meets reports whether the sets share a square.
func (a Wide) Meets(b Wide) bool { return (a.low&b.low)|(a.high&b.high) != 0 }

// Has reports whether a square is in the set.
func (a Wide) Has(s grid.Square) bool { return a.Meets(OnlyWide(s)) }

// Count is the number of squares in the set.
func (a Wide) Count() int { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// Up adds n, from 1 to 63, to the number of each square. It knows no edges.
func (a Wide) Up(n int) Wide {
	carried := a.low >> ((64 - n) & 63) // the bits that leave the top of the low word
	return Wide{low: a.low << (n & 63), high: a.high<<(n&63) | carried}
}

// Down takes n, from 1 to 63, from the number of each square. It knows no edges.
func (a Wide) Down(n int) Wide {
	carried := a.high << ((64 - n) & 63) // the bits that leave the bottom of the high word
	return Wide{low: a.low>>(n&63) | carried, high: a.high >> (n & 63)}
}

// First is the lowest square of a set that is not empty.
func (a Wide) First() grid.Square {
	if a.low != 0 {
		return grid.Square(bits.TrailingZeros64(a.low))
	}
	return grid.Square(64 + bits.TrailingZeros64(a.high))
}

// Last is the highest square of a set that is not empty.
func (a Wide) Last() grid.Square {
	if a.high != 0 {
		return grid.Square(63 + bits.Len64(a.high))
	}
	return grid.Square(bits.Len64(a.low) - 1)
}

// Rest is the set without its First square. As in Set.Rest it takes one away, borrowing from the high word.
func (a Wide) Rest() Wide {
	low, borrow := bits.Sub64(a.low, 1, 0)
	return Wide{a.low & low, a.high & (a.high - borrow)}
}

// Words gives the bits of the squares below 64, and those of the others.
func (a Wide) Words() (low, high uint64) { return a.low, a.high }

// Reversed returns the set as it looks from the far side of a board with so many squares.
func (a Wide) Reversed(squares int) Wide {
	low := bits.Reverse64(a.low)
	if squares <= SetSize {
		return Wide{low: low >> ((SetSize - squares) & 63)}
	}
	return Wide{low: bits.Reverse64(a.high), high: low}.Down(2*SetSize - squares)
}
