package app

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"parlour/game"
)

// closeness says how well a game matches what was typed. The closest comes first.
type closeness uint8

const (
	wholeID closeness = iota
	exactStart
	nameStart // but for accents
	wordStart
	withinName
	idStart
	noMatch
)

func matchOf(query, name string, id game.ID) closeness {
	plainQuery, plainName := searchable(query), searchable(name)
	switch {
	case plainQuery == string(id):
		return wholeID
	case strings.HasPrefix(strings.ToLower(name), strings.ToLower(strings.TrimSpace(query))):
		return exactStart
	case strings.HasPrefix(plainName, plainQuery):
		return nameStart
	case strings.Contains(plainName, " "+plainQuery):
		return wordStart
	case strings.Contains(plainName, plainQuery):
		return withinName
	case strings.HasPrefix(string(id), plainQuery):
		return idStart
	}
	return noMatch
}

// searchable drops case and accents, so that "vadasz" finds "Vadászat".
func searchable(text string) string {
	return strings.Map(func(letter rune) rune {
		if unicode.Is(unicode.Mn, letter) {
			return -1
		}
		return unicode.ToLower(letter)
	}, norm.NFD.String(strings.TrimSpace(text)))
}
