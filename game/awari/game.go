// Package awari is a sowing game: empty a bowl, drop its pebbles one by one
// round the board, and fill your store.
package awari

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/scene"
)

// Game is Awari.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:     "awari",
		Group:  game.TwoPlayers,
		ForTwo: true,
		Options: []game.Option{
			game.NumberOption(bowlsKey, 4, 2*maxBowls, 8, 4, 8, 12).InTwos(),
			game.ChoiceOption(storesKey, "both", "both", "own"),
		},
		Young:     "bowls=4",
		Narration: narration,
		Teaching:  game.Teaching{Explain: coach.Explain, Blame: coach.Blame, Drill: drill},
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Turns:    true,
	Sides:    art.AmberAndBlue(),
	Sample:   scene.Sample{Options: "bowls=6", Moves: "2 1"},
}
