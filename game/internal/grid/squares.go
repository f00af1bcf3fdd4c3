package grid

// Squares lists the squares that pass a test, in order of their numbers.
func (g Grid) Squares(test func(Square) bool) []Square {
	var squares []Square
	for square := range g.Count() {
		if test(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

// Manhattan is the fewest steps between two squares, were nothing in the way.
func (g Grid) Manhattan(a, b Square) int {
	columns, rows := g.Apart(a, b)
	return columns + rows
}

// Remoteness is the Manhattan distance from a square to the nearest of some others. With no others it is more than any on the board.
func (g Grid) Remoteness(square Square, others []Square) int {
	nearest := g.Width + g.Height
	for _, other := range others {
		nearest = min(nearest, g.Manhattan(square, other))
	}
	return nearest
}
