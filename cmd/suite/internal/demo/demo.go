// Package demo chooses a game that shows how to play, and plays it on to a
// win, for the first-time demonstration and the contact sheets.
package demo

import (
	"context"
	"maps"
	"strconv"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/coach"
	"parlour/game"
	"parlour/game/scene"
)

// ShownMoves is how many moves a demonstration shows from the start of its game, and as many before the end.
const ShownMoves = 2

// Start returns the game to demonstrate in place of the player's. It is set as theirs is, as far as
// can be, but never has their puzzle or their secret. It is the same game only if there is nothing to give away.
func Start(players *game.Playthrough) *game.Playthrough {
	g := catalog.Of(players)
	same := game.NewPlaythrough(players.Opening)
	switch {
	case g.Players() == 2 || same.Watched():
		return same
	case g.Guessing:
		return anotherDeal(players)
	case coach.Solvable(&g.Definition):
		return anotherPuzzle(players)
	}
	return catalog.Sample(g)
}

// anotherDeal deals again with the player's settings, so that a word to guess is in their language.
func anotherDeal(players *game.Playthrough) *game.Playthrough {
	other, err := catalog.Begin(players.Settings, nil)
	if err != nil || IsSamePuzzle(other, players) {
		return catalog.Sample(catalog.Of(players))
	}
	return other
}

// anotherPuzzle is the game's sample or, if that is the player's very puzzle, the sample with one number changed.
func anotherPuzzle(players *game.Playthrough) *game.Playthrough {
	g := catalog.Of(players)
	sample := catalog.Sample(g)
	if !IsSamePuzzle(sample, players) {
		return sample
	}
	for _, code := range neighbours(g, sample.Settings) {
		other, err := catalog.Begin(code, nil)
		if err == nil && !IsSamePuzzle(other, players) && Won(context.Background(), other).Length() > 0 {
			return other
		}
	}
	return sample
}

// neighbours lists some settings as they are, and then with each number in turn a step lower or higher.
func neighbours(g *scene.Game, settings game.Code) []game.Code {
	codes := []game.Code{settings}
	for _, option := range g.Options {
		if option.Kind != game.Number {
			continue
		}
		step := max(1, option.Step)
		for _, value := range [...]int{settings.Number(option.Key) - step, settings.Number(option.Key) + step} {
			codes = append(codes, settings.With(option.Key, strconv.Itoa(value)))
		}
	}
	return codes
}

// IsSamePuzzle reports whether two games start alike, at whatever speed.
func IsSamePuzzle(a, b *game.Playthrough) bool {
	return maps.Equal(a.Code.Without(game.Speed).Values, b.Code.Without(game.Speed).Values)
}
