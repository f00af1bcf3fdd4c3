// Package rubik is the Rubik Board: shift rows and columns, which wrap round,
// until every row or every column is of one colour.
package rubik

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// sizePresets are the sizes that the new-game form offers first.
var sizePresets = []int{2, 4, 6}

// Game is the Rubik Board.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "rubik",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption(game.SizeKey, minSize, maxSize, usualSize, sizePresets...),
			{Key: game.BoardKey, Kind: game.Deal},
		},
		Daily:     &game.Daily{Slot: game.TileSlot, Options: dailyOptions},
		Young:     "size=3", // at size 2 any move wins
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage},
		Ladder:    ladder,
		Start:     rules.DealOrRead(deal, readBoard),
		Advise:    advise,
	},
	NewScene: newScene,
	NameMove: base.NameHeading,
	Sample:   scene.Sample{Options: "board=1141/2312/3234/4423"},
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	return fmt.Sprintf("size=%d", rules.Between(random, 3, 4))
}
