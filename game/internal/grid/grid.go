// Package grid is the geometry and notation of boards made of squares.
package grid

import (
	"strconv"
	"strings"
)

// Square numbers the squares row by row from the bottom left, so a1 is 0.
type Square int

// Grid is the shape of a board.
type Grid struct{ Width, Height int }

// Of returns the square grid with that many squares a side.
func Of(size int) Grid { return Grid{size, size} }

// Count is the number of squares.
func (g Grid) Count() Square { return Square(g.Width * g.Height) }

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

// Apart returns how many columns and rows lie between two squares.
func (g Grid) Apart(a, b Square) (columns, rows int) {
	ax, ay := g.XY(a)
	bx, by := g.XY(b)
	return max(ax-bx, bx-ax), max(ay-by, by-ay)
}

// Name is a square's name, as in chess.
func (g Grid) Name(s Square) string {
	x, y := g.XY(s)
	return ColumnName(x) + RowName(y)
}

// ColumnName is the letter of column x.
func ColumnName(x int) string { return string(rune('a' + x)) }

// RowName is the number of row y, as text.
func RowName(y int) string { return strconv.Itoa(y + 1) }

// Cut reads a square's name from the start of text, and returns what follows it.
func (g Grid) Cut(text string) (s Square, rest string, ok bool) {
	if len(text) < 2 || text[1] == '0' {
		return 0, "", false
	}
	rest = strings.TrimLeft(text[1:], "0123456789")
	row, err := strconv.Atoi(text[1 : len(text)-len(rest)])
	x, y := int(text[0])-'a', row-1
	return g.At(x, y), rest, err == nil && g.Contains(x, y)
}

// Parse reads a square's name.
func (g Grid) Parse(text string) (Square, bool) {
	s, rest, ok := g.Cut(text)
	return s, ok && rest == ""
}

// ParseTwo reads two names run together, such as a2a3.
func (g Grid) ParseTwo(text string) (from, to Square, ok bool) {
	from, rest, first := g.Cut(text)
	to, second := g.Parse(rest)
	return from, to, first && second
}

// Text writes a board as its rows, top row first, joined by slashes.
func (g Grid) Text(mark func(Square) byte) string {
	text := make([]byte, 0, int(g.Count())+g.Height)
	for y := g.Height - 1; y >= 0; y-- {
		for x := range g.Width {
			text = append(text, mark(g.At(x, y)))
		}
		text = append(text, '/')
	}
	return string(text[:len(text)-1])
}

// Read undoes Text for a square board, and returns the mark of each Square.
func Read(text string) (g Grid, marks []byte, ok bool) {
	rows := strings.Split(text, "/")
	for y := len(rows) - 1; y >= 0; y-- {
		if len(rows[y]) != len(rows) {
			return Grid{}, nil, false
		}
		marks = append(marks, rows[y]...)
	}
	return Of(len(rows)), marks, true
}

// Unreachable is the distance of a square that no walk leads to.
const Unreachable = -1

// Distances returns the fewest steps from start to each square, over open squares only.
func (g Grid) Distances(start Square, open func(Square) bool) []int {
	distances := make([]int, g.Count())
	for i := range distances {
		distances[i] = Unreachable
	}
	distances[start] = 0
	for queue := []Square{start}; len(queue) > 0; queue = queue[1:] {
		for _, d := range Directions {
			if next, ok := g.Step(queue[0], d); ok && distances[next] == Unreachable && open(next) {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
