// Package breakthrough is a race of pawns: the first to reach the far row wins.
package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/scene"
)

// Game is Breakthrough.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "breakthrough",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minSize, maxSize, 8, 6, 8, 10)},
		Young:     "size=6",
		Narration: narration,
		Teaching:  teaching,
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Turns:    true,
	NameMove: base.NameHop,
	Sides:    art.WhiteAndBlack(pawn),
	Sample:   scene.Sample{Options: "size=6", Moves: "c2c3 d5d4 e2e3 b5b4"},
}
