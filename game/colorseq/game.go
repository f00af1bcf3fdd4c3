// Package colorseq is Colour Sequence: a device on a breadboard plays ever
// longer rows of lights, and the player repeats them.
package colorseq

import (
	"parlour/game"
	"parlour/game/scene"
)

// Game is Colour Sequence.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "colorseq",
		Group:   game.Others,
		Options: []game.Option{game.ChoiceOption("mode", "fresh", "fresh", "grow")},
		Undo:    game.UndoNever,
		Start:   start,
		Auto:    auto,
	},
	NewScene: newScene,
	Sample:   scene.Sample{Options: "seed=1"},
}
