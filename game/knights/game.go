// Package knights is the Knights' Tournament: each knight colours the squares
// that it lands on, and four of one colour in a line win.
package knights

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/scene"
)

// Game is the Knights' Tournament.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "knights",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minSize, maxSize, 6, 4, 6, 8)},
		Young:     "size=4",
		Narration: narration,
		Teaching:  teaching,
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Turns:    true,
	NameMove: base.NameHop,
	Sides:    art.WhiteAndBlack(knight),
	Sample:   scene.Sample{Options: "size=4", Moves: "a1b3 d1c3 b3c1 c3a2 d4c2"},
}
