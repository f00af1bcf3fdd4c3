package brought

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"parlour/game"
	"parlour/levels"
	"parlour/levels/plaintext"
)

// drawing is a grid of marks that was found in a file, before any mark has a meaning.
type drawing struct {
	name  string
	rows  [][]rune
	lines []int        // the line of the file that each row is on
	count map[rune]int // how often each mark occurs
	frame rune         // the mark of a border that has one of its own, or 0
	notes []game.Message
	// hasNumbers says that more lines of numbers were passed over than a size needs. They may place the start.
	hasNumbers bool
}

// The least rows and columns of a drawing. One in letters needs a level's least, since it could be a list of words.
const leastSide = 3

// mostMarks is the most different marks in a drawing.
const mostMarks = 12

// numbersLine gives a maze's size, or the place of a square.
var numbersLine = regexp.MustCompile(`^\d{1,3}([\s,;x×]+\d{1,3})?$`)

// findDrawing looks for a block of lines that are made of a few marks.
func findDrawing(lines []line) (found *drawing, isGrid bool) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(l line) bool {
		return isComment(l.text) && strings.Count(l.text, ";") < leastSide
	})
	isRow := rowTest(lines)
	if shareOf(lines, isRow) < 0.5 {
		return nil, false
	}
	first := slices.IndexFunc(lines, func(l line) bool { return isRow(l.text) })
	end := len(lines)
	for !isRow(lines[end-1].text) {
		end--
	}
	d := &drawing{}
	for _, l := range lines[first:end] {
		d.rows = append(d.rows, squaresOf(l.text))
		d.lines = append(d.lines, l.number)
	}
	d.rows = squeeze(unindent(d.rows))
	d.count = countMarks(d.rows)
	d.frame = d.findFrame()
	d.passOver(lines[:first], lines[end:])
	return d, d.isMazeLike()
}

// rowTest returns a test of whether a line is mostly made of the file's commonest marks.
func rowTest(lines []line) func(string) bool {
	const common, longest = 3, 8 * levels.MaxSize
	var rows [][]rune
	for _, l := range sampleOf(lines) {
		rows = append(rows, squaresOf(l.text[:min(len(l.text), longest)]))
	}
	count := countMarks(rows)
	marks := commonestFirst(count)
	marks = slices.DeleteFunc(marks[:min(common, len(marks))], func(mark rune) bool { return count[mark] < often })
	isCommon := func(mark rune) bool { return slices.Contains(marks, mark) || isStroke(mark) }
	return func(text string) bool {
		squares := squaresOf(text)
		isNumbers := numbersLine.MatchString(trimPadding(text))
		return len(squares) > 0 && !isNumbers && share(squares, isCommon) >= 0.6
	}
}

var cellSeparator = regexp.MustCompile(`[,;\t]`)

// squaresOf reads a line as marks, with a space for an empty cell. A line with longer cells has none.
func squaresOf(text string) []rune {
	text = strings.ReplaceAll(plaintext.Without(text, plaintext.IsInvisible), "…", "...")
	text = strings.TrimRight(text, " \t,;")
	if !cellSeparator.MatchString(strings.TrimLeft(text, "\t")) {
		return []rune(strings.Trim(strings.ReplaceAll(text, "\t", ""), `"[]`))
	}
	var squares []rune
	for _, cell := range cellSeparator.Split(text, -1) {
		mark := []rune(strings.Trim(cell, ` "'[]{}()`))
		if len(mark) > 1 {
			return nil
		}
		squares = append(squares, append(mark, ' ')[0])
	}
	return []rune(strings.TrimRight(string(squares), " "))
}

func countMarks(rows [][]rune) map[rune]int {
	count := map[rune]int{}
	for _, row := range rows {
		for _, mark := range row {
			count[mark]++
		}
	}
	return count
}

// unindent takes away the spaces that all rows start with.
func unindent(rows [][]rune) [][]rune {
	indent := len(rows[0])
	for _, row := range rows {
		indent = min(indent, max(0, slices.IndexFunc(row, func(mark rune) bool { return mark != ' ' })))
	}
	for y, row := range rows {
		rows[y] = row[indent:]
	}
	return rows
}

// squeeze takes out the columns that are only spaces, if no two marks stand side by side.
func squeeze(rows [][]rune) [][]rune {
	used := map[int]bool{}
	for _, row := range rows {
		for x, mark := range row {
			used[x] = used[x] || mark != ' '
		}
	}
	for x := range len(used) {
		if used[x] && used[x+1] {
			return rows
		}
	}
	for y, row := range rows {
		var kept []rune
		for x, mark := range row {
			if used[x] {
				kept = append(kept, mark)
			}
		}
		rows[y] = kept
	}
	return rows
}

// findFrame returns a mark that runs round the maze and is nowhere inside, where two others make the ground. Or 0.
func (d *drawing) findFrame() rune {
	marks := commonestFirst(d.count)
	if len(marks) < 3 || d.count[marks[2]] < often || len(d.rows) < leastSide || len(d.rows[0]) == 0 {
		return 0
	}
	frame := d.rows[0][0]
	for _, row := range d.rows[1 : len(d.rows)-1] {
		if len(row) < leastSide || slices.Contains(row[1:len(row)-1], frame) {
			return 0
		}
	}
	isMostOfTheEdge := 2*d.count[frame] > 3*(len(d.rows)+len(d.rows[0])-2)
	if !isMostOfTheEdge || frame == ' ' || frame == floorMark {
		return 0
	}
	return frame
}

// passOver takes the first line with letters above the grid for its name, and notes the other lines.
func (d *drawing) passOver(above, below []line) {
	numberLines := 0
	for i, l := range slices.Concat(above, below) {
		text := plaintext.Tidy(unquote(trimPadding(l.text)))
		isNumbers := numbersLine.MatchString(text) || !hasLetter(text)
		if isNumbers {
			numberLines++
		}
		if i < len(above) && d.name == "" && !isNumbers {
			d.name = plaintext.Shorten(strings.TrimLeft(text, "#/ "), levels.LongestName)
		} else if len(d.notes) < mostNamed {
			d.notes = append(d.notes, atLine(l.number, game.Say("brought.notARow").Quoting("Text", text)))
		}
	}
	d.hasNumbers = numberLines > 2
}

// isMazeLike reports whether the grid is large enough, and mostly made of two marks.
func (d *drawing) isMazeLike() bool {
	total := 0
	strokes := 0
	letters := 0
	for mark, count := range d.count {
		total += count
		if isStroke(mark) {
			strokes += count
		}
		if unicode.IsLetter(mark) {
			letters += count
		}
	}
	marks := append(commonestFirst(d.count), 0, 0)
	mainMarks := max(d.count[marks[0]]+d.count[marks[1]], strokes+d.count[' '])
	least := leastSide
	needed := 0.6
	if letters+d.count[' '] == total {
		least = levels.MinSize
		needed = 0.85
	}
	isLarge := len(d.rows) >= least && d.width() >= least
	isVaried := len(d.count) > mostMarks && 2*strokes < total-d.count[' ']
	return isLarge && !isVaried && float64(mainMarks) >= needed*float64(total)
}

// width is the length of most rows or, where spaces are floor and may have been trimmed, of the longest.
func (d *drawing) width() int {
	lengths := map[int]int{}
	for _, row := range d.rows {
		lengths[len(row)]++
	}
	byVotes := commonestFirst(lengths)
	if d.hasSpaces() {
		return slices.Max(byVotes)
	}
	return byVotes[0]
}

// hasSpaces reports whether spaces are a mark of the drawing, and not slips.
func (d *drawing) hasSpaces() bool { return d.count[' '] >= often }

// often is how many times a mark must occur to be no slip.
const often = 3

// isInOwnMarks reports whether the grid is written in Parlour's marks, but for a few.
func (d *drawing) isInOwnMarks() bool {
	const ownMarks = "#.SEseoO^>vV<"
	own := 0
	foreign := 0
	for mark, count := range d.count {
		if strings.ContainsRune(ownMarks, mark) {
			own += count
		} else {
			foreign += count
		}
	}
	isFewForeign := foreign < often || d.count['#'] > 0 && 10*foreign < own
	return d.count['.'] >= often && isFewForeign
}

// fault is an error at a square of the drawing.
func (d *drawing) fault(at square, cause game.Message) error {
	return atLine(d.lines[min(at.y, len(d.lines)-1)], cause)
}
