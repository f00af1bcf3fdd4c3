package knights

import "parlour/game"

var ladder = []game.Rung{
	{Options: "size=4", Drill: 1, DrillSeed: 1, Idea: "knights.learnLine"},
	{Options: "size=6", Drill: 1, DrillSeed: 1},
	{Options: "size=5", Opponent: game.Beginner},
	{Options: "size=5", Drill: 2, DrillSeed: 1, Idea: "knights.learnThreat"},
	{Options: "size=5", Opponent: game.Easy, Idea: "knights.learnSteal"},
	{Options: "size=6", Drill: 2, DrillSeed: 1},
	{Options: "size=6", Opponent: game.Easy},
	{Options: "size=6", Drill: 3, DrillSeed: 1},
	{Options: "size=6", Opponent: game.Medium},
	{Options: "size=8", Drill: 3, DrillSeed: 1},
	{Options: "size=7", Opponent: game.Medium},
	{Options: "size=8", Opponent: game.Medium}, // no board is known on which the hard opponent can be beaten
}
