// Package queens is the Queens puzzle: place as many queens as the board has
// rows, so that none attacks another.
package queens

import (
	"parlour/game"
	"parlour/game/scene"
)

// Game is the Queens puzzle.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "queens",
		Group:   game.Puzzles,
		Options: []game.Option{game.NumberOption("size", minSize, maxSize, 8, 4, 6, 8)},
		Start:   start,
		Advise:  advise,
	},
	NewScene: newScene,
	Sample:   scene.Sample{Options: "size=5", Moves: "a4 d5 c3", ShowsWin: true},
}
