package levels

import (
	"slices"
	"unicode/utf8"

	"parlour/game"
)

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

// settle checks a level and gives it the form that the games take.
func (l Level) settle(kind Kind) (Level, error) {
	if kind == Maze {
		l.Rows = slices.Clone(l.Rows)
		for y, row := range l.Rows {
			l.Rows[y] = capitalEnds.Replace(row)
		}
	}
	err := l.check(kind)
	if err != nil || kind != Maze {
		return l, err
	}
	return l.settleMaze()
}

// check requires even rows of the kind's marks, and a size in range.
func (l Level) check(kind Kind) error {
	width := l.width()
	for y := range l.Rows {
		if err := l.checkMarks(kind, y); err != nil {
			return err
		}
		if err := l.checkLength(y, width); err != nil {
			return err
		}
	}
	return l.checkSize(kind, width)
}

// checkMarks requires that a row holds only the kind's marks.
func (l Level) checkMarks(kind Kind, y int) error {
	// Marks are single bytes, so up to the first wrong character a byte's index is also its square.
	for x, character := range l.Rows[y] {
		if kind.hasMark(character) {
			continue
		}
		if l.hasSource(y) {
			character = l.source[y].typedAt(x)
		}
		cause := game.Say("level.unknownMark").Quoting("Mark", string(character)).With("Marks", marksOf[kind])
		return l.Fault(x, y, cause)
	}
	return nil
}

// checkLength requires that a row is as long as the grid is wide.
func (l Level) checkLength(y, width int) error {
	length := len(l.Rows[y])
	if length == width {
		return nil
	}
	if length < width && l.hasSource(y) {
		x, column, found := l.source[y].missingSquare()
		if found {
			return &Fault{Line: l.source[y].number, Column: column, X: x, Y: y, Cause: game.Say("level.emptySquare")}
		}
	}
	cause := game.Say("level.ragged").WithNumber("Found", length).WithNumber("Wanted", width)
	return l.Fault(min(width, length), y, cause)
}

// checkSize requires sides in range. Only a maze need not be square.
func (l Level) checkSize(kind Kind, width int) error {
	height := len(l.Rows)
	wrongSize := game.Say("level.wrongSize").WithNumber("Min", MinSize).WithNumber("Max", MaxSize)
	switch {
	case height == 0:
		return game.Say("level.noGrid")
	case width < MinSize || width > MaxSize:
		return l.Fault(min(width, MaxSize), 0, wrongSize)
	case height > MaxSize:
		return l.Fault(0, MaxSize, wrongSize)
	case kind == Maze && height < MinSize:
		return l.Fault(0, height-1, wrongSize)
	case kind != Maze && height != width:
		notSquare := game.Say("level.notSquare").WithNumber("Width", width).WithNumber("Height", height)
		return l.Fault(0, min(width, height-1), notSquare)
	}
	return nil
}
