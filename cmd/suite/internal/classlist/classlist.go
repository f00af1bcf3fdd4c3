// Package classlist reads a class's names, as a teacher pastes them or a spreadsheet saves them.
package classlist

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/levels"
)

const (
	// Limit is the size of the largest list, in bytes.
	Limit = disk.MiB
	// MostNames is how many names a list may have.
	MostNames = 500
)

// separators may part a row's cells, the surest first. A comma can also stand inside a name.
const separators = "\t;,"

// ReadFile returns the names in a file. Its error names the file.
// The language helps to tell the code page, if the file is in one.
func ReadFile(path string, language locale.Language) ([]string, error) {
	data, err := disk.Read(path, Limit)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	text, err := levels.Decode(data, string(language))
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	names, err := Parse(text)
	if err != nil {
		return nil, disk.Blame(path, err)
	}
	return names, nil
}

// Parse returns the names in a text: one to a row, or all on one line. It does not judge them.
// Under a header it takes the columns of names. Without one it takes every cell that holds only words.
func Parse(text string) ([]string, error) {
	if len(text) > Limit {
		return nil, disk.TooLarge(Limit)
	}
	rows, err := rowsOf(disk.Text([]byte(text)))
	if err != nil {
		return nil, game.Say("file.garbled")
	}
	header := slices.IndexFunc(rows, isHeader)
	if header >= 0 {
		rows = columnsOfNames(rows[header], rows[header+1:])
	} else if len(rows) == 1 {
		rows = slices.Collect(slices.Chunk(rows[0], 1))
	}

	var names []string
	for _, row := range rows {
		name := nameIn(row)
		if name != "" {
			names = append(names, name)
		}
	}
	switch {
	case len(names) == 0:
		return nil, game.Say("class.noNames")
	case len(names) > MostNames:
		return nil, game.Say("class.tooMany").WithNumber("Most", MostNames)
	}
	return names, nil
}

// rowsOf reads a text as a table, and leaves out its empty rows.
func rowsOf(text string) ([][]string, error) {
	text = separatorHint.ReplaceAllString(text, "")
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separatorIn(text)
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = reader.Comma != '\t'
	rows, err := reader.ReadAll()
	isEmpty := func(row []string) bool { return strings.TrimSpace(strings.Join(row, "")) == "" }
	return slices.DeleteFunc(rows, isEmpty), err
}

// separatorHint matches the first line with which some programs tell Excel their separator.
var separatorHint = regexp.MustCompile(`^sep=.\n`)

var quotedCell = regexp.MustCompile(`"[^"]*"`)

// separatorIn returns the separator that stands on the most lines.
func separatorIn(text string) rune {
	unquoted := quotedCell.ReplaceAllString(text, "")
	linesWith := func(separator rune) int {
		count := 0
		for line := range strings.Lines(unquoted) {
			if strings.ContainsRune(line, separator) {
				count++
			}
		}
		return count
	}
	return slices.MaxFunc([]rune(separators), func(a, b rune) int { return linesWith(a) - linesWith(b) })
}

func isHeader(row []string) bool { return slices.ContainsFunc(row, isNameHeading) }

// isNameHeading reports whether a cell says "Name", "Surname" or the like, in any of Parlour's languages.
func isNameHeading(cell string) bool { return nameHeadings()[lettersOf(cell)] }

var nameHeadings = sync.OnceValue(func() map[string]bool {
	headings := map[string]bool{}
	for _, language := range locale.Languages() {
		for heading := range strings.SplitSeq(wording.In(language).Text("class.headings"), ",") {
			headings[lettersOf(heading)] = true
		}
	}
	return headings
})

// lettersOf makes "First name", "first_name" and "FirstName" the same.
func lettersOf(text string) string {
	isGap := func(letter rune) bool { return !unicode.IsLetter(letter) && !unicode.IsDigit(letter) }
	return strings.Join(strings.FieldsFunc(wording.Plain(text), isGap), "")
}

// columnsOfNames keeps the cells under a name's heading, and drops a header that comes again.
func columnsOfNames(header []string, rows [][]string) [][]string {
	var kept [][]string
	for _, row := range rows {
		if slices.Equal(row, header) {
			continue
		}
		var cells []string
		for column, cell := range row {
			if len(header) == 1 || column < len(header) && isNameHeading(header[column]) {
				cells = append(cells, cell)
			}
		}
		kept = append(kept, cells)
	}
	return kept
}

// listMark matches a number or a bullet before a name.
var listMark = regexp.MustCompile(`^\s*(\d+[.)]\s*|\d+\s+|[-–•*·]\s+)`)

// nameIn joins the cells that hold a name or a part of one. A number, a class such as 4b or an address is none.
func nameIn(row []string) string {
	var words []string
	for _, cell := range row {
		cell = strings.TrimSpace(listMark.ReplaceAllString(cell, ""))
		first, _ := utf8.DecodeRuneInString(cell)
		isOtherFact := len(row) > 1 && (unicode.IsDigit(first) || strings.Contains(cell, "@"))
		if strings.ContainsFunc(cell, unicode.IsLetter) && !isOtherFact {
			words = append(words, strings.Fields(cell)...)
		}
	}
	return strings.Join(words, " ")
}
