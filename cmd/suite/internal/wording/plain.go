package wording

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Plain drops case and accents, for searching and sorting, so that "vadasz" finds "Vadászat".
func Plain(text string) string {
	decomposed := norm.NFD.String(strings.TrimSpace(text))
	return strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Mn, letter) {
			return -1
		}
		return unicode.ToLower(letter)
	}, decomposed)
}
