// Package pykkari is a little robot that must paint the centre of a walled
// floor, either by its own program or at the player's command.
package pykkari

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// The keys of the options.
const (
	modeKey   game.Key = "mode"
	widthKey  game.Key = "width"
	heightKey game.Key = "height"
	xKey      game.Key = "x"
	yKey      game.Key = "y"
	facingKey game.Key = "facing"
)

// The modes: the robot follows its own program, or the player's commands.
const (
	watchMode = "watch"
	driveMode = "drive"
)

// Game is Pykkari.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "pykkari",
		Group: game.Others,
		Options: []game.Option{
			game.ChoiceOption(modeKey, watchMode, watchMode, driveMode),
			game.NumberOption(widthKey, shortestSide, longestSide, 9).InTwos(),
			game.NumberOption(heightKey, shortestSide, longestSide, 7).InTwos(),
			coordinateOption(xKey, widthKey),
			coordinateOption(yKey, heightKey),
			facingOption(),
		},
		Daily:     &game.Daily{Slot: game.PlanningSlot, Options: dailyOptions},
		Young:     "mode=drive width=5 height=5 x=1 y=1 facing=e",
		AsksFirst: true,
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage, Blame: blame},
		Ladder:    ladder,
		Start:     start,
		Auto:      auto,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: nameMove,
	Workshop: kit,
	Sample: scene.Sample{
		Options: "mode=drive width=5 height=5 x=3 y=1 facing=s",
		Moves:   "right step right right right",
	},
}

// coordinateOption is the option for a coordinate that lies between the two walls of a side.
func coordinateOption(key, side game.Key) game.Option {
	const walls = 2
	option := game.NumberOption(key, 1, longestSide-walls, 1)
	option.Limit = func(code game.Code) int { return code.Number(side) - walls }
	return option
}

func facingOption() game.Option {
	option := game.ChoiceOption(facingKey, "s", "n", "e", "s", "w")
	option.Mistake = "pykkari.notDirection"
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
