// Package hanoi is the Towers of Hanoi: move a pile of discs to the middle
// rod, one at a time and never onto a smaller one.
//
// It is also the game to read first, to learn how one is written. Take its files in this order:
//
//   - game.go says what the game is called, what options it has, and where its other parts are.
//   - rules.go has the position, and what a move does to it. It knows nothing of windows.
//   - notation.go writes positions and moves as text, for saved games and the engine.
//   - solver.go finds the best moves. Hints, par and the demonstration all come from it.
//   - method.go gives the coach its reasons, and ladder.go lists the steps from easy to hard.
//   - narration.go tells a position in words, for play without a window.
//   - scene.go says what can be clicked, and draws a position.
//   - lifted.go follows the one disc that is in the air.
//   - art.go has the pictures, and the measures of the stage.
//
// Undo, saving, records and the screen round the board are the same for every
// game, so none of them is here. The game's words are in the message catalog,
// under ids that start with "hanoi.", and one line in package catalog puts it in the launcher.
package hanoi

import (
	"parlour/game"
	"parlour/game/scene"
)

// The option that says how many discs there are, as in the code "hanoi discs=3".
const (
	discsKey game.Key = "discs"

	minDiscs   = 3
	usualDiscs = 5
	maxDiscs   = 10
)

// discPresets are the numbers of discs that the new-game form offers first.
var discPresets = []int{3, 5, 8}

// Game is the Towers of Hanoi. It is all that the package exports.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "hanoi",
		Group:     game.Puzzles,
		Options:   []game.Option{game.NumberOption(discsKey, minDiscs, maxDiscs, usualDiscs, discPresets...)},
		Young:     "discs=3",
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage, Blame: blame},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "discs=6", Moves: "13 12 32 13"},
}
