package bridge

import "parlour/game"

// ladder has ever larger and slower parties.
var ladder = []game.Rung{
	{Options: "young=4 middle=0 old=0", Idea: "bridge.ladder.lantern"},
	{Options: "young=2 middle=2 old=0", Idea: "bridge.ladder.quickest"},
	{Options: "young=2 middle=1 old=1", Idea: "bridge.ladder.together"},
	{Options: "young=1 middle=2 old=2"},
	{Options: "young=3 middle=0 old=3", Idea: "bridge.ladder.ahead"},
	{Options: "young=2 middle=2 old=2"},
	{Options: "young=2 middle=2 old=3"},
	{Options: "young=3 middle=3 old=3"},
	{Options: "young=3 middle=2 old=5"},
	{Options: "young=2 middle=4 old=4"},
	{Options: "young=4 middle=4 old=5"},
	{Options: "young=5 middle=5 old=5"},
}
