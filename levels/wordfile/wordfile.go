// Package wordfile defines the clean form of a word list, in which Parlour stores the lists that people bring.
//
//	; Parlour word list 2
//	[River life]
//	otter: swims on its back
//	newt
//
// A list without that first line is of version 1, which has no clues.
package wordfile

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"parlour/levels/plaintext"
)

// Version is that of the lists that Format writes.
const Version = 2

// LongestClue is the most characters in a clue. So many fill three lines of hangman's slate.
const LongestClue = 100

// Entry is a word with its clue and its category, either of which may be empty.
type Entry struct{ Word, Clue, Category string }

// versionLine allows for the quotes that a spreadsheet puts round a cell.
var versionLine = regexp.MustCompile(`^[\s"]*; Parlour word list (\d{1,4})\b`)

// VersionOf returns the version of a list's text.
func VersionOf(text string) int {
	match := versionLine.FindStringSubmatch(text)
	if match == nil {
		return 1
	}
	version, _ := strconv.Atoi(match[1]) // it is a few digits
	return version
}

// Format writes a list, in the order of its entries.
func Format(entries []Entry) []byte { return format(entries, ": ") }

// FormatTightly is Format with no space before a clue, for a list that has no room to spare.
func FormatTightly(entries []Entry) []byte { return format(entries, ":") }

func format(entries []Entry, beforeClue string) []byte {
	var file bytes.Buffer
	fmt.Fprintf(&file, "; Parlour word list %d\n", Version)
	category := ""
	for _, entry := range entries {
		if entry.Category != category {
			category = entry.Category
			file.WriteString("[" + category + "]\n")
		}
		file.WriteString(entry.Word)
		if entry.Clue != "" {
			file.WriteString(beforeClue + entry.Clue)
		}
		file.WriteByte('\n')
	}
	return file.Bytes()
}

// CutClue splits a line into its word and its clue.
func CutClue(line string) (word, clue string) {
	word, clue, _ = strings.Cut(line, ":")
	return strings.TrimSpace(word), FitClue(clue)
}

// FitClue trims a clue, and cuts one that is too long.
func FitClue(clue string) string {
	const ellipsis = "..." // as three full stops, which a game code keeps through any chat program
	clue = strings.Trim(clue, " ,;")
	if plaintext.Shorten(clue, LongestClue) == clue {
		return clue
	}
	return plaintext.Shorten(clue, LongestClue-len(ellipsis)) + ellipsis
}

// GivesAway reports whether a clue has a word in it. Both are in lower case.
func GivesAway(clue, word string) bool {
	return strings.Contains(spaceBeforeWords(clue), spaceBeforeWords(word))
}

// spaceBeforeWords keeps only the words of a text, each after one space,
// so that a search finds a word only from its start: "cat" in "cats", but not "ant" in "plants".
func spaceBeforeWords(text string) string {
	endsWord := func(character rune) bool { return !unicode.IsLetter(character) && !unicode.IsDigit(character) }
	return " " + strings.Join(strings.FieldsFunc(text, endsWord), " ")
}
