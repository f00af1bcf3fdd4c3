package maze

import "parlour/game"

// ladder is in order of the length of the shortest way out.
var ladder = []game.Rung{
	{Options: "board=###../###.#/#...#/#.###/..###", Idea: "maze.idea.torch"},
	{Options: "board=...../.####/...#./##.#./.....", Idea: "maze.idea.deadEnd"},
	{Options: `level="First light"`},
	{Options: `level="Hall of pillars"`, Idea: "maze.idea.signpost"},
	{Options: `level="Four rooms"`, Idea: "maze.idea.walls"},
	{Options: `level="The comb"`, Idea: "maze.idea.lookIn"},
	{Options: `level="The long way round"`, Idea: "maze.idea.detour"},
	{Options: `level="So near"`},
	{Options: `level="The spiral"`},
	{Options: `level="The rings"`},
	{Options: `level="The catacombs"`, Idea: "maze.idea.circles"},
	{Options: `level="The Minotaur"`},
}
