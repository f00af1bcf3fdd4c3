package share

import (
	"regexp"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

var (
	listMarker = regexp.MustCompile(`(?m)^[ \t]*(\d{1,3}[.)]|[-*•])[ \t]+`)
	// wordOfCode is a word with any quoted value in it.
	wordOfCode = regexp.MustCompile(`(?:[^\s"]|"[^"]*")+`)
)

// Split returns the codes in a pasted text. Each starts at a game's id that stands outside quotes.
// It finds none in a text of more than Longest bytes.
func Split(pasted string) []string {
	if len(pasted) > Longest {
		return nil
	}
	lines := lineBreak.Split(listMarker.ReplaceAllString(typography.Replace(pasted), ""), -1)
	for i, line := range lines {
		lines[i] = programName.ReplaceAllString(line, "")
	}
	text := strings.Join(lines, "\n")

	var starts []int
	for _, word := range wordOfCode.FindAllStringIndex(text, -1) {
		if isGameID(text[word[0]:word[1]]) {
			starts = append(starts, word[0])
		}
	}
	starts = append(starts, len(text))
	var codes []string
	for i := 1; i < len(starts); i++ {
		codes = append(codes, Tidy(strings.TrimRight(text[starts[i-1]:starts[i]], " \t\n,;")))
	}
	return codes
}

func isGameID(word string) bool {
	_, err := catalog.Find(game.ID(strings.ToLower(strings.TrimRight(word, ",;"))))
	return err == nil
}
