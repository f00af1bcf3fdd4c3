package boxes

import "parlour/game"

// ladder brings in the method a step at a time. The hard opponent is met only where the player has a sure win.
var ladder = []game.Rung{
	{Options: "size=4", Drill: 1, DrillSeed: 3, Idea: "boxes.rungTake"},
	{Options: "size=3", Opponent: game.Beginner, Idea: "boxes.rungSafe"},
	{Options: "size=4", Opponent: game.Beginner},
	{Options: "size=5", Drill: 2, DrillSeed: 2, Idea: "boxes.rungShortest"},
	{Options: "size=4", Opponent: game.Easy},
	{Options: "size=4", Drill: 2, Idea: "boxes.rungControl"},
	{Options: "size=5", Opponent: game.Easy},
	{Options: "size=3", Opponent: game.Hard},
	{Options: "size=4", Opponent: game.Medium, Side: game.Second},
	{Options: "size=5", Drill: 3, DrillSeed: 6},
	{Options: "size=5", Opponent: game.Medium, Idea: "boxes.rungCount"},
	{Options: "size=7", Opponent: game.Medium},
}
