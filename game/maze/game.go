// Package maze is Labyrinth: find the way out of a dark maze by the light of a torch.
package maze

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/terrain"
	"parlour/game/scene"
	"parlour/levels"
)

// Game is Labyrinth.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "maze",
		Group:   game.AgainstClock,
		Options: terrain.Options(levels.Maze, true),
		Start:   func(setup *game.Setup) (game.State, error) { return terrain.Start(setup, levels.Maze, generate, begin) },
		Advise:  advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Drafting: drafting,
	Sample:   scene.Sample{Options: "board=###../#..../#..##/#...#/..#.#", Moves: "e n e n"},
}
