package app

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// inOwnLanguage gives a word game the player's language, unless its code names one.
func (a *App) inOwnLanguage(code game.Code) game.Code {
	g, _ := catalog.Find(wordGame)
	option, _ := g.Option(languageKey)
	if _, given := code.Values[languageKey]; code.Game == wordGame && !given && slices.Contains(option.Choices, string(a.words.Language)) {
		return code.With(languageKey, string(a.words.Language))
	}
	return code
}

// dealWord takes the next of the player's own shuffle of a word list, unless the code fixes the word.
func (a *App) dealWord(code game.Code) game.Code {
	if code.Game != wordGame || len(code.Without(languageKey, listKey).Values) > 0 {
		return code
	}
	g, _ := catalog.Find(wordGame)
	list := strings.ToLower(code.Values[languageKey])
	if option, _ := g.Option(listKey); code.Values[listKey] != "" && code.Values[listKey] != option.Default {
		list = code.Values[listKey]
	}
	a.profile.ChangeSettings(func(s *store.Settings) {
		shuffle, begun := s.Shuffles[list]
		if !begun {
			shuffle.Seed = rand.Uint32()
		}
		code = code.With(game.Seed, strconv.FormatUint(uint64(shuffle.Seed), 10)).With(drawKey, strconv.Itoa(max(0, shuffle.Drawn)))
		shuffle.Drawn++
		s.Shuffles[list] = shuffle
	})
	return code
}
