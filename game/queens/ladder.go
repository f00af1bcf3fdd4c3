package queens

import "parlour/game"

// ladder leaves ever more queens to place. Each board can be finished in exactly one way.
var ladder = []game.Rung{
	{Options: "size=4 given=c1,d3,b4", Idea: "queens.ladder.row"},
	{Options: "size=5 given=e2,a4,d5", Idea: "queens.ladder.only"},
	{Options: "size=4 given=c1"},
	{Options: "size=6 given=c2,b6"},
	{Options: "size=6 given=f5", Idea: "queens.ladder.try"},
	{Options: "size=8 given=b1,g3,c8"},
	{Options: "size=8 given=b2,h4", Idea: "queens.ladder.fewest"},
	{Options: "size=9 given=e2,a4,g9"},
	{Options: "size=9 given=e4,c5"},
	{Options: "size=10 given=j2,c3,d6"},
	{Options: "size=11 given=h2,k6,d10"},
	{Options: "size=12 given=b1,e11,a12"},
}
