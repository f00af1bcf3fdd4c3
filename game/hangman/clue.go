package hangman

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/levels"
	"parlour/levels/wordfile"
)

// ownClues holds the clues that a list gives to single words, by the word.
type ownClues map[string]string

// to gives a word's own clue or, if it has none that can be shown, its category.
func (clues ownClues) to(word levels.Word) string {
	return cmp.Or(asClue(clues[word.Text], word), clueTo(word))
}

// clueTo gives a word's category as its clue.
func clueTo(word levels.Word) string { return asClue(word.Category, word) }

// asClue gives a text as a code can carry it, or nothing if it would give the word away.
func asClue(text string, word levels.Word) string {
	characters := []rune(levels.UsualForm(text))
	clue := string(slices.DeleteFunc(characters, breaksCode))
	if !isClue(clue) || wordfile.GivesAway(clue, word.Text) {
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

func isClue(text string) bool {
	return strings.ContainsFunc(text, isLetterOrDigit) && utf8.RuneCountInString(text) <= wordfile.LongestClue
}

func isLetterOrDigit(character rune) bool {
	return unicode.IsLetter(character) || unicode.IsDigit(character)
}
