// Package hanoi is the Towers of Hanoi: move a pile of discs to the middle
// rod, one at a time and never onto a smaller one.
package hanoi

import (
	"parlour/game"
	"parlour/game/scene"
)

// Game is the Towers of Hanoi.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "hanoi",
		Group:   game.Puzzles,
		Options: []game.Option{game.NumberOption("discs", 3, maxDiscs, 5, 3, 5, 8)},
		Start:   start,
		Advise:  advise,
	},
	NewScene: newScene,
	NameMove: func(move game.Move) game.Message { return game.Verbatim(string(move[:1] + " → " + move[1:])) },
	Sample:   scene.Sample{Options: "discs=6", Moves: "13 12 32 13"},
}
