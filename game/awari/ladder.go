package awari

import "parlour/game"

// ladder meets the hard opponent on the boards where the first player has a sure win.
var ladder = []game.Rung{
	{Options: "bowls=6", Drill: 1, Idea: "awari.rungAgain"},
	{Options: "bowls=4", Opponent: game.Beginner},
	{Options: "bowls=6", Opponent: game.Beginner, Idea: "awari.rungCapture"},
	{Options: "bowls=6", Drill: 2, DrillSeed: 2},
	{Options: "bowls=6", Opponent: game.Easy, Idea: "awari.rungDodge"},
	{Options: "bowls=8", Opponent: game.Easy},
	{Options: "bowls=4", Opponent: game.Hard},
	{Options: "bowls=8", Drill: 3, DrillSeed: 1},
	{Options: "bowls=8", Opponent: game.Medium},
	{Options: "bowls=12", Opponent: game.Medium},
	{Options: "bowls=6", Opponent: game.Hard},
	{Options: "bowls=8", Opponent: game.Hard},
}
