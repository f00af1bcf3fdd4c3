package picnic

import "parlour/game"

// ladder is in order of how long the solver's win takes, and its speed never drops.
var ladder = []game.Rung{
	{Options: "board=..o../.###./.###o/.###./..... speed=calm", Idea: "picnic.idea.baskets"},
	{Options: "board=...#o/.#.#./.#.../.#.../..>.. speed=calm", Idea: "picnic.idea.sight"},
	{Options: `level="The clearing" speed=calm`, Idea: "picnic.idea.wait"},
	{Options: `level="Follow the leader" speed=calm`, Idea: "picnic.idea.follow"},
	{Options: `level="The orchard" speed=calm`, Idea: "picnic.idea.rest"},
	{Options: `level="Crossroads" speed=slow`, Idea: "picnic.idea.clock"},
	{Options: `level="The wave" speed=slow`},
	{Options: `level="Thin hedges" speed=slow`, Idea: "picnic.idea.trees"},
	{Options: `level="The windmill" speed=normal`},
	{Options: `level="Hiding places" speed=normal`},
	{Options: `level="Closing gates" speed=normal`},
	{Options: `level="The ranger station" speed=fast`},
}
