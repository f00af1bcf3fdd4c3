// Package escape is Escape: lure two chasers onto mines before they catch you.
package escape

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

const minesKey game.Key = "mines"

// Game is Escape.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:      "escape",
		Group:   game.AgainstClock,
		Clocked: true,
		Options: []game.Option{
			game.NumberOption(game.SizeKey, minSize, maxSize, 15, 11, 15, 21).InTwos(),
			{Key: minesKey, Kind: game.Deal},
			game.SpeedOption(),
		},
		Daily:     &game.Daily{Slot: game.ClockSlot, Options: dailyOptions},
		Young:     "size=11 speed=calm",
		Narration: narration,
		Teaching:  game.Teaching{Explain: explain},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Sample: scene.Sample{
		Options: "size=11 mines=e4,g6,h3,d7,b8,j9,i6,c10,b4,j5,g9",
		Moves:   "s s tick s s tick s s tick tick tick",
	},
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	return fmt.Sprintf("size=%d", rules.OddBetween(random, 11, 15))
}
