// Package fours is the Game of Fours: each move adds a pip to a cross of
// squares, and a square goes to the player who gives it its fourth.
package fours

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/scene"
)

// Game is the Game of Fours.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "fours",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minSize, maxSize, 5, 3, 5, 7)},
		Young:     "size=3",
		Narration: narration,
		Teaching:  game.Teaching{Explain: coach.Explain, Blame: coach.Blame, Drill: drill},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Sides:    art.AmberAndBlue(),
	Sample:   scene.Sample{Options: "size=4", Moves: "b2 c3 b3 c2 a2 d3 b1 c4 c1"},
}
