// Package picnic is Picnic Bear: gather every basket in the forest, out of the rangers' sight.
package picnic

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
	"parlour/game/scene"
	"parlour/levels"
)

// Game is Picnic Bear.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "picnic",
		Group:     game.AgainstClock,
		Clocked:   true,
		Material:  game.Levels,
		Options:   append(terrain.Options(levels.Picnic, false), game.SpeedOption()),
		Daily:     &game.Daily{Slot: game.ClockSlot, Options: dailyOptions},
		Young:     `level="The clearing" speed=calm`,
		Narration: narration,
		Teaching:  game.Teaching{Explain: explain},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Drafting: drafting,
	Sample:   scene.Sample{Options: "board=...#o/#..../o..../..>../#o..#", Moves: "e tick"},
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	return fmt.Sprintf("size=%d", rules.OddBetween(random, 9, 13))
}
