// Package maze is Labyrinth: find the way out of a dark maze by the light of a torch.
package maze

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
	"parlour/game/scene"
	"parlour/levels"
)

// Game is Labyrinth.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "maze",
		Group:     game.AgainstClock,
		Clocked:   true,
		Material:  game.Levels,
		Options:   terrain.Options(levels.Maze, true),
		Daily:     &game.Daily{Slot: game.ClockSlot, Options: dailyOptions},
		Young:     "size=7",
		Narration: narration,
		Teaching:  game.Teaching{Explain: explain},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Drafting: drafting,
	Sample:   scene.Sample{Options: "board=###../#..../#..##/#...#/..#.#", Moves: "e n e n"},
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	return fmt.Sprintf("size=%d", rules.OddBetween(random, 13, 21))
}
