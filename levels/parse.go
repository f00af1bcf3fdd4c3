package levels

import (
	"strings"
	"unicode/utf8"

	"parlour/game"
)

// Parse reads a level file, however it was saved. Even with an error the level has its Name, if one was found.
func Parse(kind Kind, data []byte) (Level, error) {
	lines, err := readLines(data, "")
	if err != nil {
		return Level{}, err
	}
	level := Level{source: lines[:min(len(lines), MaxSize+2)]} // enough to show that there are too many
	for _, line := range level.source {
		level.Rows = append(level.Rows, line.row())
	}
	if level.startsWithName(kind) {
		level = Level{shorten(lines[0].content(), LongestName), level.Rows[1:], level.source[1:]}
	}
	return level, level.check(kind)
}

// ParseBoard reads a grid as a game code writes it.
func ParseBoard(kind Kind, board string) (Level, error) {
	level := Level{Rows: strings.Split(board, "/")}
	return level, level.check(kind)
}

// lowerMarks mends what Caps Lock and a spreadsheet's autocorrection do to marks.
var lowerMarks = strings.NewReplacer("O", "o", "V", "v", "…", "...")

// row reads a line as a row of a grid.
func (l line) row() string {
	return lowerMarks.Replace(strings.Map(func(character rune) rune {
		if isPadding(character) {
			return -1
		}
		return character
	}, l.text))
}

// columns gives the column in the file of each square of the line's row.
func (l line) columns() []int {
	var columns []int
	for i, character := range []rune(l.text) {
		for range (line{text: string(character)}).row() {
			columns = append(columns, i+1)
		}
	}
	return columns
}

// columnOf gives the column of a square or, beyond the row's end, the one after its last.
func (l line) columnOf(square int) int {
	columns := l.columns()
	if square < len(columns) {
		return columns[square]
	}
	return columns[len(columns)-1] + 1
}

// hole finds the first gap that is wider than the line's narrowest: an empty
// cell, or a space typed for a mark. It returns the square after it and its column.
func (l line) hole() (square, column int, found bool) {
	columns := l.columns()
	pitch := len(l.text)
	for i := 1; i < len(columns); i++ {
		pitch = min(pitch, max(1, columns[i]-columns[i-1]))
	}
	for i := 1; i < len(columns); i++ {
		if columns[i]-columns[i-1] > pitch {
			return i, columns[i-1] + pitch, true
		}
	}
	return 0, 0, false
}

// startsWithName tells a name from a first row with a slip in it. Over a
// complete grid, a line with any other character is a name. Over an incomplete
// one it is a row if it has a # or a dot, and is as long as a row or mostly marks.
func (l Level) startsWithName(kind Kind) bool {
	if len(l.Rows) == 0 {
		return false
	}
	first := l.Rows[0]
	rest := Level{Rows: l.Rows[1:]}
	length := utf8.RuneCountInString(first)
	marks := 0
	for _, character := range first {
		if strings.ContainsRune(marksOf[kind], character) {
			marks++
		}
	}
	complete := len(rest.Rows) >= rest.width() && len(rest.Rows) > 0
	hasGround := strings.ContainsAny(first, "#.")
	if marks == length { // a name such as "OV" is all marks once its capitals are lowered
		return complete && !hasGround && strings.ContainsAny(l.source[0].text, "OV")
	}
	return complete || !hasGround || length != rest.width() && 2*marks <= length
}

// width is the length of most rows, so that the odd one out gets the blame even if it is the first.
func (l Level) width() int {
	votes := map[int]int{}
	width := 0
	for _, row := range l.Rows {
		length := utf8.RuneCountInString(row)
		votes[length]++
		if votes[length] > votes[width] {
			width = length
		}
	}
	return width
}

// check requires a square grid, of a size in range and of the kind's marks.
func (l Level) check(kind Kind) error {
	width, height := l.width(), len(l.Rows)
	for y := range l.Rows {
		if err := l.checkRow(kind, y, width); err != nil {
			return err
		}
	}
	wrongSize := game.Say("level.wrongSize").WithNumber("Min", MinSize).WithNumber("Max", MaxSize)
	switch {
	case height == 0:
		return game.Say("level.noGrid")
	case width < MinSize || width > MaxSize:
		return l.Fault(min(width, MaxSize), 0, wrongSize)
	case height > MaxSize:
		return l.Fault(0, width, wrongSize)
	case height != width:
		return l.Fault(0, min(width, height-1), game.Say("level.notSquare").WithNumber("Width", width).WithNumber("Height", height))
	}
	return nil
}

func (l Level) checkRow(kind Kind, y, width int) error {
	row := l.Rows[y]
	for x, mark := range row { // marks are single bytes, so x is right up to the first stranger
		if !strings.ContainsRune(marksOf[kind], mark) {
			if y < len(l.source) {
				mark = []rune(l.source[y].text)[l.source[y].columnOf(x)-1] // as it was typed
			}
			return l.Fault(x, y, game.Say("level.unknownMark").Quoting("Mark", string(mark)).With("Marks", marksOf[kind]))
		}
	}
	if len(row) == width {
		return nil
	}
	if len(row) < width && y < len(l.source) {
		if x, column, found := l.source[y].hole(); found {
			return &Fault{Line: l.source[y].number, Column: column, X: x, Y: y, Cause: game.Say("level.emptySquare")}
		}
	}
	return l.Fault(min(width, len(row)), y, game.Say("level.ragged").WithNumber("Found", len(row)).WithNumber("Wanted", width))
}
