// Package grid is the geometry and notation of boards made of squares.
package grid

// Square numbers the squares row by row from the bottom left, so a1 is 0.
type Square int

// Grid is the shape of a board.
type Grid struct{ Width, Height int }

// Of returns the square grid with that many squares a side.
func Of(size int) Grid { return Grid{size, size} }

// Count is the number of squares.
func (g Grid) Count() Square { return Square(g.Width * g.Height) }

// LongerSide is the width or the height, whichever is more.
func (g Grid) LongerSide() int { return max(g.Width, g.Height) }

// At returns the square in column x and row y, both from 0 at the bottom left.
func (g Grid) At(x, y int) Square { return Square(y*g.Width + x) }

// XY returns a square's column and row.
func (g Grid) XY(s Square) (x, y int) { return int(s) % g.Width, int(s) / g.Width }

// Contains reports whether a column and a row are on the board.
func (g Grid) Contains(x, y int) bool { return x >= 0 && x < g.Width && y >= 0 && y < g.Height }

// Offset returns the square dx to the right and dy up from s, if it is on the board.
func (g Grid) Offset(s Square, dx, dy int) (Square, bool) {
	x, y := g.XY(s)
	return g.At(x+dx, y+dy), g.Contains(x+dx, y+dy)
}

// Step returns the neighbour in a direction, if it is on the board.
func (g Grid) Step(s Square, d Direction) (Square, bool) {
	dx, dy := d.Offset()
	return g.Offset(s, dx, dy)
}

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
