package hanoi

import "parlour/game"

// ladder adds a disc at each step, which doubles the work.
var ladder = []game.Rung{
	{Options: "discs=3", Idea: "hanoi.ladder.largest"},
	{Options: "discs=4", Idea: "hanoi.ladder.tower"},
	{Options: "discs=5", Idea: "hanoi.ladder.parity"},
	{Options: "discs=6", Idea: "hanoi.ladder.smallest"},
	{Options: "discs=7"},
	{Options: "discs=8"},
	{Options: "discs=9"},
	{Options: "discs=10"},
}
