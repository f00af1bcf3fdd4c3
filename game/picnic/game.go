// Package picnic is Picnic Bear: gather every basket in the forest, out of the rangers' sight.
package picnic

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/terrain"
	"parlour/game/scene"
	"parlour/levels"
)

// Game is Picnic Bear.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "picnic",
		Group:   game.AgainstClock,
		Options: append(terrain.Options(levels.Picnic, false), game.SpeedOption()),
		Start:   start,
		Advise:  advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Drafting: drafting,
	Sample:   scene.Sample{Options: "board=...#o/#..../o..../..>../#o..#", Moves: "e tick"},
}
