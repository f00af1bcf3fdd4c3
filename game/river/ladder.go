package river

import "parlour/game"

// ladder has ever more people for the seats. All of its parties can get across.
var ladder = []game.Rung{
	{Options: "people=2 boat=4", Idea: "river.ladder.aboard"},
	{Options: "people=2 boat=3", Idea: "river.ladder.back"},
	{Options: "people=3 boat=4", Idea: "river.ladder.pairs"},
	{Options: "people=4 boat=5"},
	{Options: "people=2 boat=2", Idea: "river.ladder.together"},
	{Options: "people=3 boat=3"},
	{Options: "people=4 boat=4"},
	{Options: "people=5 boat=4"},
	{Options: "people=4 boat=3", Idea: "river.ladder.twoBack"},
	{Options: "people=3 boat=2"},
	{Options: "people=5 boat=3"},
}
