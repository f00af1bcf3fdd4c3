// Package colorseq is Colour Sequence: a device on a breadboard plays ever
// longer rows of lights, and the player repeats them.
package colorseq

import (
	"parlour/game"
	"parlour/game/scene"
)

const modeKey game.Key = "mode"

// The modes: each level deals a new sequence, or adds a light to the same one.
const (
	freshMode = "fresh"
	growMode  = "grow"
)

// Game is Colour Sequence.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "colorseq",
		Group:     game.Others,
		Options:   []game.Option{game.ChoiceOption(modeKey, freshMode, freshMode, growMode)},
		Undo:      game.UndoNever,
		Scoring:   scoring,
		Young:     "mode=grow",
		Narration: narration,
		Ladder:    ladder,
		Start:     start,
		Auto:      auto,
	},
	NewScene: newScene,
	Sample:   scene.Sample{Options: "seed=1"},
}

// levelsPerStar is how many levels must be passed for each star.
const levelsPerStar = 3

// scoring counts the level reached. The game has no end, so any level past the first is a score.
var scoring = &game.Scoring{
	Unit:         "level",
	Text:         "score.level",
	MoreIsBetter: true,
	Counts:       func(state game.State) bool { return state.Score()[0] > 1 },
	Stars:        func(level int) int { return (level - 1) / levelsPerStar },
}
