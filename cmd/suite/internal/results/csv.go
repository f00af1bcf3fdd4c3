package results

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlour/cmd/suite/internal/savefile"
)

var header = []string{
	"pupil", "lesson", "task", "code", "result", "figure", "unit", "par", "stars", "tries", "help", "seconds",
}

// The separators. Excel expects the semicolon wherever the comma is the decimal mark.
const (
	Comma     = ','
	Semicolon = ';'
)

// byteOrderMark tells Excel that a file is in UTF-8. Without it accents come out wrong.
const byteOrderMark = "\ufeff"

// CSV writes a row for each pupil and task.
func CSV(tables []Table, separator rune) []byte {
	rows := [][]string{header}
	for _, table := range tables {
		for _, row := range table.Rows {
			for i, mark := range row.Marks {
				who := []string{asText(row.Pupil), asText(table.Lesson.Title)}
				task := []string{strconv.Itoa(i + 1), table.Lesson.Tasks[i].ShortLine()}
				rows = append(rows, slices.Concat(who, task, mark.cells()))
			}
		}
	}
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	_ = writer.WriteAll(rows) // a buffer takes all
	isASCII := utf8.RuneCount(text.Bytes()) == text.Len()
	if isASCII {
		return text.Bytes()
	}
	return append([]byte(byteOrderMark), text.Bytes()...)
}

// cells gives the columns from "result" on. A figure that does not exist is left empty.
func (m Mark) cells() []string {
	var figure, par string
	if m.Score.Exists() {
		figure = strconv.Itoa(m.Score.Figure)
	}
	if m.Par > 0 {
		par = strconv.Itoa(m.Par)
	}
	return []string{
		string(m.Outcome),
		figure,
		string(m.Score.Unit),
		par,
		strconv.Itoa(m.Score.Stars),
		strconv.Itoa(m.Tries),
		strings.Join(savefile.HelpNames(m.Help), " "),
		strconv.Itoa(int(m.Spent.Seconds())),
	}
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 {
		return "'" + name
	}
	return name
}
