package rules

import "parlour/game/internal/grid"

// A Heading keeps its direction in the low bits.
const (
	directionBits = 2
	directionMask = 1<<directionBits - 1
)

// Heading packs a square and a direction into a move.
// The moves of a board are thus the numbers below four times its squares.
func Heading(from grid.Square, d grid.Direction) Move { return Move(from)<<directionBits | Move(d) }

// SplitHeading undoes Heading.
func SplitHeading(move Move) (grid.Square, grid.Direction) {
	return grid.Square(move >> directionBits), grid.Direction(move & directionMask)
}

// Headings reads and writes moves that are a Heading, such as b2n.
type Headings struct{ grid.Grid }

// Parse reads the name of a square, and then a direction.
func (h Headings) Parse(text string) (Move, bool) {
	from, rest, isSquare := h.Cut(text)
	d, isDirection := grid.ParseDirection(rest)
	return Heading(from, d), isSquare && isDirection
}

// Format undoes Parse.
func (h Headings) Format(move Move) string {
	from, d := SplitHeading(move)
	return h.Name(from) + d.String()
}
