package breakthrough

import "parlour/game"

var ladder = []game.Rung{
	{Options: "size=6", Drill: 1, DrillSeed: 1, Idea: "breakthrough.learnGoal"},
	{Options: "size=6", Opponent: game.Beginner},
	{Options: "size=6", Drill: 2, DrillSeed: 1, Idea: "breakthrough.learnRunner"},
	{Options: "size=6", Opponent: game.Easy, Idea: "breakthrough.learnGuards"},
	{Options: "size=8", Drill: 2, DrillSeed: 1},
	{Options: "size=8", Opponent: game.Easy, Idea: "breakthrough.learnHome"},
	{Options: "size=6", Drill: 3, DrillSeed: 1},
	{Options: "size=6", Opponent: game.Medium},
	{Options: "size=8", Drill: 3, DrillSeed: 1},
	{Options: "size=8", Opponent: game.Medium},
	{Options: "size=10", Opponent: game.Medium},
	{Options: "size=6", Opponent: game.Hard},
}
