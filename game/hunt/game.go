// Package hunt is The Hunt: four hounds have a few moves in which to hem in a fox.
package hunt

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/scene"
)

// Game is The Hunt.
var Game = &scene.Game{
	Definition: game.Definition{
		ID:        "hunt",
		Group:     game.TwoPlayers,
		ForTwo:    true,
		Options:   []game.Option{game.NumberOption(game.SizeKey, minSize, maxSize, 5, 3, 5, 7).InTwos()},
		Young:     "size=3",
		Narration: narration,
		Teaching:  teaching,
		Ladder:    ladder,
		Start:     start,
		Advise:    advise,
	},
	NewScene: newScene,
	Turns:    true,
	NameMove: base.NameHop,
	Sides:    [2]scene.Side{{Name: "hunt.hounds", Badge: hound}, {Name: "hunt.fox", Badge: fox}},
	Sample:   scene.Sample{Options: "size=3", Moves: "a1a2 b2b1 c3c2 b1b2"},
}
