package widget

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// textPlace is a place for the caret: how many lines lie above it, and how many characters to its left.
type textPlace struct{ line, column int }

func (p textPlace) before(other textPlace) bool {
	return p.line < other.line || p.line == other.line && p.column < other.column
}

// textLines is the text of a TextArea. It has at least one line.
type textLines struct {
	lines [][]rune
	bytes int // the size of the whole text
}

func (t *textLines) endOf(line int) textPlace { return textPlace{line, len(t.lines[line])} }

func (t *textLines) end() textPlace { return t.endOf(len(t.lines) - 1) }

// nearest returns the place in the text that is nearest to one that may lie outside it.
func (t *textLines) nearest(place textPlace) textPlace {
	line := clamp(place.line, 0, len(t.lines)-1)
	return textPlace{line, clamp(place.column, 0, len(t.lines[line]))}
}

// between returns the text from one place up to a later one.
func (t *textLines) between(from, to textPlace) string {
	var text []byte
	if from.line == 0 && to == t.end() {
		text = make([]byte, 0, t.bytes)
	}
	for line := from.line; line <= to.line; line++ {
		letters := t.lines[line]
		if line == to.line {
			letters = letters[:to.column]
		}
		if line == from.line {
			letters = letters[from.column:]
		} else {
			text = append(text, '\n')
		}
		for _, letter := range letters {
			text = utf8.AppendRune(text, letter)
		}
	}
	return string(text)
}

// replace puts text in place of all from one place up to another, and returns the place after it.
func (t *textLines) replace(from, to textPlace, text string) textPlace {
	t.bytes += len(text) - len(t.between(from, to))
	var added [][]rune
	for line := range strings.SplitSeq(text, "\n") {
		added = append(added, []rune(line))
	}
	last := len(added) - 1
	added[0] = slices.Concat(t.lines[from.line][:from.column], added[0])
	after := textPlace{from.line + last, len(added[last])}
	added[last] = append(added[last], t.lines[to.line][to.column:]...)
	if len(added) == to.line+1-from.line { // the lines below need not move
		copy(t.lines[from.line:], added)
	} else {
		t.lines = slices.Replace(t.lines, from.line, to.line+1, added...)
	}
	return after
}

// beside returns the place one character forward or backward. The end of a line counts as one.
func (t *textLines) beside(place textPlace, side int) textPlace {
	switch {
	case side == backward && place.column == 0 && place.line > 0:
		return t.endOf(place.line - 1)
	case side == forward && place == t.endOf(place.line) && place != t.end():
		return textPlace{place.line + 1, 0}
	}
	return t.nearest(textPlace{place.line, place.column + side})
}

// wordAt returns the ends of the word that touches a place. If none does, both are that place.
func (t *textLines) wordAt(place textPlace) (from, to textPlace) {
	letters := t.lines[place.line]
	from = place
	for from.column > 0 && isInWord(letters[from.column-1]) {
		from.column--
	}
	to = place
	for to.column < len(letters) && isInWord(letters[to.column]) {
		to.column++
	}
	return from, to
}

func isInWord(letter rune) bool { return letter == '_' || unicode.In(letter, unicode.L, unicode.N) }

// wordBeside returns the far end of the next word forward or backward. It stops at the ends of lines too.
func (t *textLines) wordBeside(place textPlace, side int) textPlace {
	for {
		place = t.beside(place, side)
		from, to := t.wordAt(place)
		switch {
		case side == forward && from != place:
			return to
		case side == backward && to != place:
			return from
		case place.column == 0 || place == t.endOf(place.line):
			return place
		}
	}
}

// indentOf returns the spaces and tabs that a line starts with.
func (t *textLines) indentOf(line int) string {
	text := string(t.lines[line])
	return strings.TrimSuffix(text, strings.TrimLeft(text, " \t"))
}

// cellAfter returns the cell that follows a character. Each takes one, but a tab reaches to the next tab stop.
func cellAfter(cell int, letter rune) int {
	if letter == '\t' {
		return cell + tabWidth - cell%tabWidth
	}
	return cell + 1
}

// cellOf counts the cells to the left of a place.
func (t *textLines) cellOf(place textPlace) int {
	cell := 0
	for _, letter := range t.lines[place.line][:place.column] {
		cell = cellAfter(cell, letter)
	}
	return cell
}

// placeOf is the opposite of cellOf. Above the text is its start, and below it is its end.
func (t *textLines) placeOf(line, cell int) textPlace {
	if line < 0 {
		return textPlace{}
	}
	if line >= len(t.lines) {
		return t.end()
	}
	passed := 0
	for column, letter := range t.lines[line] {
		if passed >= cell {
			return textPlace{line, column}
		}
		passed = cellAfter(passed, letter)
	}
	return t.endOf(line)
}
