package sitting

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// inOwnLanguage gives a game of words the player's language, unless its code names one.
func (s *Sitting) inOwnLanguage(code game.Code) game.Code {
	option, _ := catalog.MustFind(code.Game).Option(game.LanguageKey)
	language := string(s.Words().Language)
	_, given := code.Values[game.LanguageKey]
	if given || !slices.Contains(option.Choices, language) {
		return code
	}
	return code.With(game.LanguageKey, language)
}

// withNextWord takes the next of the player's own shuffle of a word list, unless the code fixes the word.
func (s *Sitting) withNextWord(code game.Code) game.Code {
	g := catalog.MustFind(code.Game)
	dealKeys := slices.Collect(maps.Keys(youngCode(g.Definition).Values))
	fixesWord := len(code.Without(game.LanguageKey, game.ListKey).Without(dealKeys...).Values) > 0
	if g.Material != game.WordLists || fixesWord {
		return code
	}
	if s.Settings().Young {
		code = withYoungDeal(g.Definition, code)
	}
	name := shuffleName(&g.Definition, code)
	shuffle, begun := s.Settings().Shuffles[name]
	if !begun {
		shuffle.Seed = rand.Uint32()
	}
	code = code.With(game.Seed, strconv.FormatUint(uint64(shuffle.Seed), 10))
	code = code.With(game.DrawKey, strconv.Itoa(max(0, shuffle.Drawn)))
	shuffle.Drawn++
	s.Profile().ChangeSettings(func(settings *store.Settings) { settings.Shuffles[name] = shuffle })
	return code
}

// shuffleName is the name of the player's own list, or the language of a built-in one.
func shuffleName(d *game.Definition, code game.Code) string {
	option, _ := d.Option(game.ListKey)
	list := code.Values[game.ListKey]
	if list == "" || list == option.Default {
		return strings.ToLower(code.Values[game.LanguageKey])
	}
	return list
}
