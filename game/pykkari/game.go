// Package pykkari is a little robot that must paint the centre of a walled
// floor, either by its own program or at the player's command.
package pykkari

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// Game is Pykkari.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "pykkari",
		Group: game.Others,
		Options: []game.Option{
			game.ChoiceOption("mode", "watch", "watch", "drive"),
			game.NumberOption("width", 3, longestSide, 9).InTwos(),
			game.NumberOption("height", 3, longestSide, 7).InTwos(),
			onTheFloor("x", "width"),
			onTheFloor("y", "height"),
			{Key: "facing", Kind: game.Choice, Default: "s", Choices: []string{"n", "e", "s", "w"}, Mistake: "pykkari.notDirection"},
		},
		Daily:  &game.Daily{Slot: game.PlanningSlot, Options: dailyOptions},
		Start:  start,
		Auto:   auto,
		Advise: advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Sample:   scene.Sample{Options: "mode=drive width=5 height=5 x=3 y=1 facing=s", Moves: "right step right right right"},
}

// onTheFloor is the option for a coordinate that lies between the two walls of a side.
func onTheFloor(key, side game.Key) game.Option {
	option := game.NumberOption(key, 1, longestSide-2, 1)
	option.Limit = func(code game.Code) int { return code.Number(side) - 2 }
	return option
}

func nameMove(move game.Move) game.Message { return game.Say("pykkari." + game.MessageID(move)) }

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	width := rules.OddBetween(random, 9, 15)
	height := rules.OddBetween(random, 9, 13)
	x := rules.Between(random, 1, 3)
	y := rules.Between(random, 1, 7)
	facing := "nesw"[random.Below(4)]
	return fmt.Sprintf("mode=drive width=%d height=%d x=%d y=%d facing=%c", width, height, x, y, facing)
}
