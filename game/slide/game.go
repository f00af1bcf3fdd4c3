// Package slide is the Sliding Puzzle: put numbered tiles in order by sliding
// them, one at a time, into the only gap.
package slide

import (
	"fmt"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
)

// sizePresets are the sizes that the new-game form offers first.
var sizePresets = []int{3, 4, 6}

// Game is the Sliding Puzzle.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:    "slide",
		Group: game.Puzzles,
		Options: []game.Option{
			game.NumberOption(game.SizeKey, minSize, maxSize, usualSize, sizePresets...),
			{Key: game.BoardKey, Kind: game.Deal},
		},
		Daily:     &game.Daily{Slot: game.TileSlot, Options: dailyOptions},
		Young:     "size=3",
		Narration: narration,
		Teaching:  game.Teaching{Method: nextStage, Blame: blame},
		Ladder:    ladder,
		Start:     rules.DealOrRead(deal, readBoard),
		Advise:    advise,
	},
	NewScene: newScene,
	Sample:   scene.Sample{Options: "board=1,2,3,4/5,6,11,7/9,14,0,8/13,10,12,15"},
}

// dailyOptions draws the options of a daily challenge.
func dailyOptions(random *game.Random) string {
	return fmt.Sprintf("size=%d", rules.Between(random, 3, 4))
}
