package brought

import (
	"slices"
	"strings"

	"parlour/game"
	"parlour/levels"
)

// Shape is a way to cut the lines of a list.
type Shape int

// The shapes of a list.
const (
	// OneToALine takes each line as one word or phrase.
	OneToALine Shape = iota
	// InColumns cuts each line into cells, whose columns have roles.
	InColumns
	// ManyToALine takes each part of a line as a word. What stands before a colon is their category.
	ManyToALine
)

// mostColumns is the most columns of a table. Further cells stay together in the last.
const mostColumns = 24

// table is a list cut into cells.
type table struct {
	rows  []row
	width int
	notes []game.Message // on the lines that are no rows
}

// row is the cells of a line, of which there may be fewer than the table has columns.
type row struct {
	line    int
	cells   []string
	heading string // the last one above it
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (t *table) add(r row) {
	if len(r.cells) > mostColumns {
		rest := strings.Join(r.cells[mostColumns-1:], ", ")
		r.cells = append(r.cells[:mostColumns-1], rest)
	}
	t.rows = append(t.rows, r)
	t.width = max(t.width, len(r.cells))
}

// column returns a sample of the cells of a column that are not empty.
func (t *table) column(column int, skipHeader bool) []string {
	rows := t.rows
	if skipHeader {
		rows = rows[1:]
	}
	var cells []string
	for _, r := range sampleOf(rows) {
		if r.cell(column) != "" {
			cells = append(cells, r.cell(column))
		}
	}
	return cells
}

// shapes lists those that make a difference to the page.
func (p *page) shapes() []Shape {
	shapes := []Shape{OneToALine}
	if p.separator != nil {
		shapes = append(shapes, InColumns)
	}
	if shareOf(p.lines(), func(text string) bool { return len(wordsIn(text)) > 1 }) > 0.5 {
		shapes = append(shapes, ManyToALine)
	}
	return shapes
}

// likeliestShape tells rows of loose words from the rows of a table, and from phrases.
func (p *page) likeliestShape() Shape {
	lines := p.lines()
	switch {
	case len(lines) == 0:
		return OneToALine
	case shareOf(lines, isGroup) > 0.6:
		return ManyToALine
	case p.separator == nil && isRunOfWords(lines):
		return ManyToALine
	case p.separator == nil:
		return OneToALine
	case p.separator.comma != 0 && p.isRunOfCells(lines):
		return ManyToALine
	}
	return InColumns
}

func isShort(cell string) bool { return countWords(cell) <= 2 }

// isGroup reports whether a line is like "Animals: otter, heron, newt", and not like "otter: small, sleek and quick".
func isGroup(text string) bool {
	name, rest, hasName := strings.Cut(text, ":")
	if !hasName || strings.ContainsAny(name, ",;\t") || !strings.ContainsAny(rest, ",;") {
		return false
	}
	words := wordsIn(rest)
	isLong := len(words) >= 4 || hasCapital(name)
	return isLong && share(words, isShort) > 0.8
}

// isRunOfWords reports whether lines with only spaces in them are too long to be phrases.
func isRunOfWords(lines []line) bool {
	const longestLonePhrase, longestPhrase = 2, 9 // in words
	if len(lines) == 1 {
		return countWords(lines[0].text) > longestLonePhrase
	}
	isTooLong := func(text string) bool {
		return countWords(text) > longestPhrase || len([]rune(trimPadding(text))) > levels.LongestWord
	}
	return shareOf(lines, isTooLong) > 0.6
}

// isRunOfCells reports whether the cells are loose words: on a single line, or too many for a table.
func (p *page) isRunOfCells(lines []line) bool {
	first := p.separator.cut(lines[0].text)
	return !isSureHeader(first) && share(first, isShort) > 0.8 && (len(lines) == 1 || len(first) > mostColumns)
}

// cut makes a table of the page.
func (p *page) cut(shape Shape) table {
	t := table{notes: p.notes, width: 1}
	for _, it := range p.items {
		r := row{line: it.number, heading: it.heading}
		switch shape {
		case OneToALine:
			r.cells = []string{unquote(trimPadding(it.text))}
			t.add(r)
		case InColumns:
			r.cells = p.cellsOf(it.text)
			t.add(r)
		case ManyToALine:
			t.addEachWord(r, it.text)
		}
	}
	return t
}

// cellsOf cuts a line at the page's separator or, if the line has none, at a tab, a dash or a colon.
func (p *page) cellsOf(text string) []string {
	if isAllLetters(text) {
		return []string{text}
	}
	cells := p.separator.cut(text)
	for _, other := range []*separator{tab, dash, colon} {
		if len(cells) == 1 && other != p.separator {
			cells = other.cut(trimPadding(cells[0]))
		}
	}
	return cells
}

// addEachWord adds a row for each word of a line.
func (t *table) addEachWord(r row, text string) {
	name, rest, hasName := strings.Cut(text, ":")
	if hasName {
		r.heading = strings.Trim(name, `" `)
		text = rest
	}
	if isTitleWord(r.heading) {
		r.heading = ""
	}
	for _, word := range wordsIn(text) {
		r.cells = []string{word}
		t.add(r)
	}
}

// wordsIn splits a line at its commas and the like or, if it has none, at its spaces.
func wordsIn(text string) []string {
	const marks = ",;\t|"
	text = strings.TrimSuffix(trimPadding(text), ".")
	words := strings.Fields(text)
	if strings.ContainsAny(text, marks) {
		words = strings.FieldsFunc(text, func(character rune) bool { return strings.ContainsRune(marks, character) })
	}
	for i, word := range words {
		words[i] = strings.Trim(word, `" `)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}
