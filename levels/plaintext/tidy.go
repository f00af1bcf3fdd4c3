package plaintext

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// IsInvisible is true of byte-order marks, soft hyphens and the like, and of the Ctrl+Z that ends a DOS file.
func IsInvisible(character rune) bool {
	const ctrlZ = '\x1a'
	return character == ctrlZ || unicode.Is(unicode.Cf, character)
}

// Without returns a text less its unwanted characters.
func Without(text string, unwanted func(rune) bool) string {
	return strings.Map(func(character rune) rune {
		if unwanted(character) {
			return -1
		}
		return character
	}, text)
}

// Tidy composes accents, drops what cannot be seen, and leaves single spaces between words.
func Tidy(text string) string {
	words := strings.Fields(Without(text, IsInvisible))
	return Compose(strings.Join(words, " "))
}

// Compose makes each letter with an accent one character, and always the same one.
func Compose(text string) string { return commaBelow.Replace(norm.NFC.String(text)) }

// commaBelow mends the cedillas that older Romanian keyboards type, and that Windows-1250 has to use.
var commaBelow = strings.NewReplacer("ş", "ș", "ţ", "ț", "Ş", "Ș", "Ţ", "Ț")

// Shorten keeps at most that many characters.
func Shorten(text string, most int) string {
	characters := []rune(text)
	return strings.TrimSpace(string(characters[:min(most, len(characters))]))
}

// PlainHyphens undoes the dashes that a word processor puts in place of hyphens.
func PlainHyphens(text string) string { return hyphens.Replace(text) }

var hyphens = strings.NewReplacer("\u2010", "-", "\u2011", "-", "\u2013", "-")
