package hunt

import "parlour/game"

// ladder gives the player the side that wins with best play: the hounds, or on the large field the fox.
// Only against the easy hounds are they the fox on a smaller one.
var ladder = []game.Rung{
	{Options: "size=3", Drill: 1, DrillSeed: 1, Idea: "hunt.learnTrap"},
	{Options: "size=3", Opponent: game.Beginner},
	{Options: "size=3", Drill: 2, DrillSeed: 1, Idea: "hunt.learnDrive"},
	{Options: "size=3", Opponent: game.Hard},
	{Options: "size=5", Opponent: game.Easy, Side: foxTurn, Idea: "hunt.learnFox"},
	{Options: "size=5", Drill: 2, DrillSeed: 1},
	{Options: "size=5", Opponent: game.Easy, Idea: "hunt.learnFence"},
	{Options: "size=5", Drill: 3, DrillSeed: 1},
	{Options: "size=7", Opponent: game.Medium, Side: foxTurn},
	{Options: "size=5", Opponent: game.Medium},
	{Options: "size=7", Opponent: game.Hard, Side: foxTurn},
	{Options: "size=5", Opponent: game.Hard},
}
