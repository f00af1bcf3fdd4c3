// Package boxes is Dots and Boxes: join neighbouring dots, and own each box
// whose fourth side you draw.
package boxes

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/scene"
)

// Game is Dots and Boxes.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "boxes",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minDots, maxDots, 5, 3, 5, 9)},
		Young:     "size=3",
		Narration: narration,
		Teaching:  game.Teaching{Explain: coach.Explain, Blame: coach.Blame, Drill: drill},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHop,
	Sides:    art.AmberAndBlue(),
	Sample: scene.Sample{
		Options: "size=4",
		Moves:   "a3a4 a4b4 a3b3 b3b4 c1d1 d1d2 c1c2 c2d2 b2c2 b2b3 c2c3 b3c3 c4d4 a1b1",
	},
}
