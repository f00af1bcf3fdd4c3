// Package queens is the Queens puzzle: place as many queens as the board has
// rows, so that none attacks another.
package queens

import (
	"parlour/game"
	"parlour/game/scene"
)

// sizePresets are the sizes that the new-game form offers first.
var sizePresets = []int{4, 6, 8}

// Game is the Queens puzzle.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "queens",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption(game.SizeKey, minSize, maxSize, usualSize, sizePresets...),
			{Key: givenKey, Kind: game.Deal},
		},
		Young:     "size=4",
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage, Blame: blame},
		Ladder:    ladder,
		TakeBack:  takeBack,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Sample:   scene.Sample{Options: "size=5", Moves: "a4 d5 c3", ShowsWin: true},
}
