package brought

import (
	"encoding/csv"
	"regexp"
	"strings"
)

// separator is something that stands between the cells of a line.
type separator struct {
	// pattern finds it in a line.
	pattern *regexp.Regexp
	// comma is set for the separators of spreadsheets, whose rows have any number of cells. The others cut a line once.
	comma rune
	// closer ends the second cell, if it is set.
	closer string
	// needs is the least share of a list's lines that must have it.
	needs float64
}

// A tab or a dash counts even in a single line, where it would otherwise glue a clue to its word.
var (
	tab  = &separator{pattern: regexp.MustCompile(`\t`), comma: '\t'}
	dash = &separator{pattern: regexp.MustCompile(`\s+(-+>?|–|→)\s*|[-–]\s+|\s*—\s*`)}
)

var colon = &separator{pattern: regexp.MustCompile(`\s*(::?|=>?)\s*`), needs: 0.3}

var separators = []*separator{
	tab,
	dash,
	{pattern: regexp.MustCompile(`;`), comma: ';', needs: 0.3},
	{pattern: regexp.MustCompile(`,`), comma: ',', needs: 0.5},
	{pattern: regexp.MustCompile(`\s*\|`), comma: '|', needs: 0.3},
	colon,
	{pattern: regexp.MustCompile(`\s+\(`), closer: ")", needs: 0.3},
	{pattern: regexp.MustCompile(` +(?:(\d[\d., ]*%?)$)`), needs: 0.6}, // before a count
	{pattern: regexp.MustCompile(` {2,}`), needs: 0.6},
}

var inQuotes = regexp.MustCompile(`"[^"]*"`)

// findSeparator returns the separator that comes first in most lines, or nil if too few have one.
func findSeparator(lines []line) *separator {
	votes := map[*separator]int{}
	voters := 0
	for _, l := range lines {
		first := firstSeparator(inQuotes.ReplaceAllString(trimPadding(l.text), "cell"))
		if first != nil {
			votes[first]++
			voters++
		}
	}
	var winner *separator
	for _, s := range separators {
		if votes[s] > votes[winner] && float64(voters) >= s.needs*float64(len(lines)) {
			winner = s
		}
	}
	return winner
}

func firstSeparator(text string) *separator {
	var first *separator
	earliest := len(text)
	for _, s := range separators {
		found := s.pattern.FindStringIndex(text)
		if found != nil && found[0] < earliest {
			first = s
			earliest = found[0]
		}
	}
	return first
}

// cut returns the cells of a line, trimmed, and without the empty ones at its end.
func (s *separator) cut(text string) []string {
	var cells []string
	if s.comma != 0 {
		cells = s.cutRow(text)
	} else {
		cells = s.cutOnce(unquote(trimPadding(text)))
	}
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, isBlank)
	}
	for len(cells) > 1 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// cutRow reads a row of a spreadsheet, or of a table in Markdown.
func (s *separator) cutRow(text string) []string {
	if s.comma == '|' {
		text = strings.Trim(text, "| ")
	}
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(s.comma))
	}
	reader := csv.NewReader(strings.NewReader(strings.Trim(text, " ")))
	reader.Comma = s.comma
	reader.TrimLeadingSpace = s.comma != '\t' // or it would trim empty cells away
	cells, err := reader.Read()
	if err != nil { // the quotes are a person's, and part of the text
		return strings.Split(text, string(s.comma))
	}
	return cells
}

func (s *separator) cutOnce(text string) []string {
	found := s.pattern.FindStringIndex(text)
	switch {
	case found == nil:
		return []string{text}
	case found[1] == len(text): // a count is both the separator and the second cell
		return []string{text[:found[0]], strings.TrimLeft(text[found[0]:], " -–—:=(")}
	}
	return []string{text[:found[0]], strings.TrimSuffix(text[found[1]:], s.closer)}
}

// unquote returns the text of a line that is one cell in a spreadsheet's quotes. Any other stays as it is.
func unquote(text string) string {
	if !strings.HasPrefix(text, `"`) {
		return text
	}
	match := oneQuotedCell.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	return strings.TrimSpace(strings.ReplaceAll(match[1], `""`, `"`))
}

var oneQuotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"(?:[,;\s]+"")*$`)
