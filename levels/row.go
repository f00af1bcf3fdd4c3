package levels

import (
	"strings"
	"unicode/utf8"

	"parlour/levels/plaintext"
)

// lowerMarks mends what Caps Lock and a spreadsheet's autocorrection do to marks.
var lowerMarks = strings.NewReplacer("O", "o", "V", "v", "…", "...")

// row reads a line as a row of a grid.
func (l line) row() string { return lowerMarks.Replace(plaintext.Without(l.text, isPadding)) }

// columns gives the column in the file of each square of the line's row.
func (l line) columns() []int {
	var columns []int
	column := 0
	for _, character := range l.text {
		column++
		if isPadding(character) {
			continue
		}
		squares := utf8.RuneCountInString(lowerMarks.Replace(string(character))) // an ellipsis stands for three
		for range squares {
			columns = append(columns, column)
		}
	}
	return columns
}

// columnOf gives the column of a square. For a square beyond the row's end, it gives the column just after the row.
func (l line) columnOf(square int) int {
	columns := l.columns()
	if square < len(columns) {
		return columns[square]
	}
	return columns[len(columns)-1] + 1
}

// typedAt returns the character that was typed for a square, before any mending.
func (l line) typedAt(square int) rune { return []rune(l.text)[l.columnOf(square)-1] }

// missingSquare finds where a square was left out: an empty cell, or a space typed for a mark.
// That is the first gap between two squares that is wider than the line's narrowest gap.
func (l line) missingSquare() (square, column int, found bool) {
	columns := l.columns()
	narrowest := len(l.text)
	for i := 1; i < len(columns); i++ {
		gap := max(1, columns[i]-columns[i-1])
		narrowest = min(narrowest, gap)
	}
	for i := 1; i < len(columns); i++ {
		gap := columns[i] - columns[i-1]
		if gap > narrowest {
			return i, columns[i-1] + narrowest, true
		}
	}
	return 0, 0, false
}
