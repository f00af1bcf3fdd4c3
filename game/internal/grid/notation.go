package grid

import (
	"strconv"
	"strings"
)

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
	if len(text) < 2 || text[1] == '0' { // no row's number starts with a zero
		return 0, "", false
	}
	rest = strings.TrimLeft(text[1:], "0123456789")
	digits := text[1 : len(text)-len(rest)]
	row, err := strconv.Atoi(digits)
	x := int(text[0]) - 'a'
	y := row - 1
	return g.At(x, y), rest, err == nil && g.Contains(x, y)
}

// Parse reads a square's name.
func (g Grid) Parse(text string) (Square, bool) {
	s, rest, ok := g.Cut(text)
	return s, ok && rest == ""
}

// ParseTwo reads two names run together, such as a2a3.
func (g Grid) ParseTwo(text string) (from, to Square, ok bool) {
	from, rest, hasFrom := g.Cut(text)
	to, hasTo := g.Parse(rest)
	return from, to, hasFrom && hasTo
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
