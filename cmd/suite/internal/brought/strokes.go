package brought

import (
	"slices"
	"strings"
)

// isStroke is true of the marks that walls are drawn with as lines.
func isStroke(mark rune) bool {
	const firstBoxLine, lastBoxLine = '─', '╿'
	return strings.ContainsRune("+-|", mark) || mark >= firstBoxLine && mark <= lastBoxLine
}

// isDrawnInStrokes reports whether the walls are lines, as in +--+.
func (d *drawing) isDrawnInStrokes() bool {
	kinds := 0
	for mark, count := range d.count {
		if isStroke(mark) && count >= often {
			kinds++
		}
	}
	return kinds > 1
}

// isDrawnInUnderscores reports whether the walls are drawn as in |_|, where a mark is both a square and a wall.
func (d *drawing) isDrawnInUnderscores() bool { return d.count['_'] >= often && d.count['|'] >= often }

// withSolidWalls returns the drawing with # for every stroke, and one square for each stretch between two posts.
func (d *drawing) withSolidWalls() *drawing {
	width := d.width()
	isPost := make([]bool, width)
	for _, row := range d.rows {
		for x, mark := range row[:min(width, len(row))] {
			isPost[x] = isPost[x] || isStroke(mark) && !strings.ContainsRune("-─━═", mark)
		}
	}
	solid := *d
	solid.rows = nil
	for _, row := range d.rows {
		padded := slices.Concat(row, slices.Repeat([]rune{' '}, max(0, width-len(row))))
		solid.rows = append(solid.rows, joinStretches(padded[:width], isPost))
	}
	solid.count = countMarks(solid.rows)
	return &solid
}

// joinStretches shortens a row. In a stretch a letter goes before a wall, and a wall before a space.
func joinStretches(row []rune, isPost []bool) []rune {
	var squares []rune
	for x, mark := range row {
		if isStroke(mark) {
			mark = wallMark
		}
		last := len(squares) - 1
		switch {
		case x == 0 || isPost[x] || isPost[x-1]:
			squares = append(squares, mark)
		case squares[last] == ' ' || squares[last] == wallMark && mark != ' ':
			squares[last] = mark
		}
	}
	return squares
}
