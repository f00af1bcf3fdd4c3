package fours

import "parlour/game"

// ladder meets the hard opponent on the smallest board, where the second player has a sure win.
var ladder = []game.Rung{
	{Options: "size=3", Drill: 1, DrillSeed: 4, Idea: "fours.rungTake"},
	{Options: "size=4", Drill: 1, DrillSeed: 2},
	{Options: "size=3", Opponent: game.Beginner, Idea: "fours.rungNoThree"},
	{Options: "size=4", Opponent: game.Beginner},
	{Options: "size=4", Drill: 2, DrillSeed: 2, Idea: "fours.rungTrade"},
	{Options: "size=3", Opponent: game.Easy, Side: game.Second},
	{Options: "size=5", Opponent: game.Easy},
	{Options: "size=4", Drill: 3, DrillSeed: 2},
	{Options: "size=4", Opponent: game.Medium, Side: game.Second},
	{Options: "size=5", Opponent: game.Medium},
	{Options: "size=7", Opponent: game.Medium},
	{Options: "size=3", Opponent: game.Hard, Side: game.Second},
}
