package levels

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// isInvisible is true of byte-order marks, soft hyphens and the like, and of the Ctrl+Z that ends a DOS file.
func isInvisible(character rune) bool {
	const ctrlZ = '\x1a'
	return character == ctrlZ || unicode.Is(unicode.Cf, character)
}

// without returns a text less its unwanted characters.
func without(text string, unwanted func(rune) bool) string {
	return strings.Map(func(character rune) rune {
		if unwanted(character) {
			return -1
		}
		return character
	}, text)
}

// tidy composes accents, drops what cannot be seen, and leaves single spaces between words.
func tidy(text string) string {
	words := strings.Fields(without(text, isInvisible))
	return compose(strings.Join(words, " "))
}

// compose makes each letter with an accent one character, and always the same one.
func compose(text string) string { return commaBelow.Replace(norm.NFC.String(text)) }

// commaBelow mends the cedillas that older Romanian keyboards type, and that Windows-1250 has to use.
var commaBelow = strings.NewReplacer("ş", "ș", "ţ", "ț", "Ş", "Ș", "Ţ", "Ț")

// shorten keeps at most that many characters.
func shorten(text string, most int) string {
	characters := []rune(text)
	return strings.TrimSpace(string(characters[:min(most, len(characters))]))
}
