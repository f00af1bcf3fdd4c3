package rules

import "parlour/game/internal/grid"

// Hops reads and writes moves that are a Pair of squares, such as a2a3.
type Hops struct{ grid.Grid }

// Parse reads the names of two squares, run together.
func (h Hops) Parse(text string) (Move, bool) {
	from, to, ok := h.ParseTwo(text)
	return Pair(from, to), ok
}

// Format undoes Parse.
func (h Hops) Format(move Move) string {
	from, to := Ends(move)
	return h.Name(from) + h.Name(to)
}

// Ends returns the squares that a hop leaves and reaches.
func Ends(move Move) (from, to grid.Square) { return Split[grid.Square, grid.Square](move) }
