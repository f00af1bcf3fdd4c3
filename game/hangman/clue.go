package hangman

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/levels"
)

// clueTo gives a word's category as a code can carry it, or nothing if it would give the word away.
func clueTo(word levels.Word) string {
	characters := []rune(levels.UsualForm(word.Category))
	clue := string(slices.DeleteFunc(characters, breaksCode))
	givesAway := strings.Contains(spaceBeforeWords(clue), spaceBeforeWords(word.Text))
	if !isClue(clue) || givesAway {
		return ""
	}
	return clue
}

// breaksCode reports whether a character cannot stand inside a code's quotation marks. An apostrophe can.
func breaksCode(character rune) bool {
	if character == '\'' {
		return false
	}
	return !unicode.IsPrint(character) || character == '`' || unicode.Is(unicode.Quotation_Mark, character)
}

// spaceBeforeWords keeps only the words of a text, each after one space,
// so that a search finds a word only from its start: "cat" in "cats", but not "ant" in "plants".
func spaceBeforeWords(text string) string {
	words := strings.FieldsFunc(text, func(character rune) bool { return !isLetterOrDigit(character) })
	return " " + strings.Join(words, " ")
}

func isClue(text string) bool {
	return strings.ContainsFunc(text, isLetterOrDigit) && utf8.RuneCountInString(text) <= levels.LongestCategory
}

func isLetterOrDigit(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}
