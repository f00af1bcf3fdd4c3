// Package river is Missionaries and Cannibals: ferry everyone over a river,
// and never let the missionaries be outnumbered.
package river

import (
	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/scene"
)

// The keys of the options.
const (
	peopleKey game.Key = "people"
	boatKey   game.Key = "boat"
)

// Game is Missionaries and Cannibals.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "river",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption(peopleKey, 2, crossing.MaxOfKind, 3),
			game.NumberOption(boatKey, 2, 5, 2),
		},
		Young:     "people=2 boat=2",
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "people=4 boat=3", Moves: "m0c2 m0c1 m0c2 m0c1 m2c0 m1c1 m3c0 m0c1"},
}

func nameMove(move game.Move) game.Message {
	load := crossing.ReadLoad(letters, move)
	return game.Say("river.move").WithNumber("Missionaries", load[missionary]).WithNumber("Cannibals", load[cannibal])
}
