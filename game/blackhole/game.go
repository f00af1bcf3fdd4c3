// Package blackhole is Black Hole: slide ships about until half of yours have
// fallen into the hole in the middle.
package blackhole

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/scene"
)

// Game is Black Hole.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "blackhole",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minSize, maxSize, 7, 5, 7, 9).InTwos()},
		Young:     "size=5",
		Narration: narration,
		Teaching:  teaching,
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Turns:    true,
	NameMove: base.NameHeading,
	Sides: [2]scene.Side{
		{Name: "side.amber", Badge: ships[game.First]},
		{Name: "side.blue", Badge: ships[game.Second]},
	},
	Sample: scene.Sample{Options: "size=5", Moves: "d2n b4w"},
}
