// Package push is Push-Off: shove lines of pebbles across a slab, and have
// more left on it than the other player when the rounds run out.
package push

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// Game is Push-Off.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:     "push",
		Group:  game.TwoPlayers,
		ForTwo: true,
		Options: []game.Option{
			game.NumberOption(game.SizeKey, minSize, maxSize, 4, 3, 4, 6),
			{Key: game.BoardKey, Kind: game.Deal},
		},
		Young:     "size=3",
		Narration: narration,
		Teaching:  game.Teaching{Explain: coach.Explain, Blame: coach.Blame, Drill: drill},
		Ladder:    ladder,
		Start:     rules.DealOrRead(deal, read),
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Sides:    art.WhiteAndBlack(pebble),
	Sample:   scene.Sample{Options: "board=.b.w/.wbb/w.b./.w..", Moves: "b3e"},
}
