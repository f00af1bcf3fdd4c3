package blackhole

import "parlour/game"

var ladder = []game.Rung{
	{Options: "size=5", Drill: 1, DrillSeed: 1, Idea: "blackhole.learnSink"},
	{Options: "size=5", Drill: 2, DrillSeed: 1, Idea: "blackhole.learnStop"},
	{Options: "size=5", Opponent: game.Beginner},
	{Options: "size=5", Opponent: game.Easy, Idea: "blackhole.learnShare"},
	{Options: "size=7", Drill: 2, DrillSeed: 1},
	{Options: "size=7", Opponent: game.Easy},
	{Options: "size=5", Drill: 3, DrillSeed: 1},
	{Options: "size=5", Opponent: game.Medium},
	{Options: "size=7", Drill: 3, DrillSeed: 1},
	{Options: "size=7", Opponent: game.Medium},
	{Options: "size=9", Opponent: game.Medium},
	{Options: "size=5", Opponent: game.Hard}, // the one board on which the first player is proved to win,
}
