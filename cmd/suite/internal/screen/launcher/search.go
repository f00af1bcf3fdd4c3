package launcher

import (
	"strings"

	"parlour/cmd/suite/internal/wording"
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

func closenessOf(query, name string, id game.ID) closeness {
	plainQuery := wording.Plain(query)
	plainName := wording.Plain(name)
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

// filter shows the games that a query finds, and marks the one that Enter opens.
func (s *Screen) filter(query string) {
	s.found = nil
	closest := noMatch
	for _, card := range s.shelves.cards {
		match := closenessOf(query, card.Name(), card.Game.ID)
		card.Hidden = match == noMatch
		card.Current = false
		if match < closest {
			s.found = card
			closest = match
		}
	}
	searching := query != ""
	if s.found != nil {
		s.found.Current = searching
	}
	s.shelves.hideEmpty()
	s.nothing.Hidden = s.found != nil
	s.today.Hidden = searching || s.ui.IsYoung()
	s.showAll.Hidden = !searching
}

func (s *Screen) openFound() {
	if s.found != nil {
		s.found.OnClick()
	}
}

func (s *Screen) endSearch() {
	s.search.SetText("")
	s.filter("")
}
