package wording

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/game/scene"
)

// ReadCode reads a code as a person would type it. The game may go by its name in any
// language, and words with no key are the value of its Bare option, as a word to guess.
func ReadCode(text string) (game.Code, error) {
	code, err := catalog.Parse(text)
	if err == nil {
		return code, nil
	}
	words := strings.Fields(text)
	bareCount := slices.IndexFunc(words, func(word string) bool { return strings.Contains(word, "=") })
	if bareCount < 0 {
		bareCount = len(words)
	}
	for nameLength := bareCount; nameLength > 0; nameLength-- {
		g := gameCalled(strings.Join(words[:nameLength], " "))
		if g != nil {
			bare := withBareKey(g, words[nameLength:bareCount])
			return catalog.Parse(string(g.ID) + " " + bare + " " + strings.Join(words[bareCount:], " "))
		}
	}
	return code, err
}

// gameCalled finds a game by its id or its name, whatever the case and the accents. It returns nil if there is none.
func gameCalled(name string) *scene.Game {
	name = Plain(name)
	for _, g := range catalog.Games() {
		hasName := func(language locale.Language) bool { return Plain(In(language).GameName(g.ID)) == name }
		if string(g.ID) == name || slices.ContainsFunc(locale.Languages(), hasName) {
			return g
		}
	}
	return nil
}

// withBareKey makes a setting of some words. If the game has no Bare option they stay as they are, to be refused.
func withBareKey(g *scene.Game, words []string) string {
	text := strings.Join(words, " ")
	for _, option := range g.Options {
		if option.Bare && text != "" {
			return string(option.Key) + `="` + strings.Trim(text, `"`) + `"`
		}
	}
	return text
}
