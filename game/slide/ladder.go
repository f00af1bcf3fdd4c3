package slide

import "parlour/game"

// ladder teaches the method from its end: each of the first boards starts one step further from solved.
var ladder = []game.Rung{
	{Options: "board=1,2,3/4,6,8/7,5,0", Idea: "slide.ladder.circle"},
	{Options: "board=1,2,3/7,4,6/5,8,0", Idea: "slide.ladder.columns"},
	{Options: "board=1,8,2/4,0,3/7,6,5", Idea: "slide.ladder.turn"},
	{Options: "board=1,3,8/7,4,2/0,6,5", Idea: "slide.ladder.park"},
	{Options: "board=0,3,1/4,5,8/7,6,2", Idea: "slide.ladder.rows"},
	{Options: "board=1,3,2/8,7,6/0,4,5", Idea: "slide.ladder.trap"},
	{Options: "board=0,8,6/2,1,5/3,7,4"},
	{Options: "board=1,2,3,4/9,8,11,6/13,7,0,15/5,14,10,12", Idea: "slide.ladder.larger"},
	{Options: "board=3,1,2,12/5,14,6,8/9,10,7,4/13,0,11,15"},
	{Options: "board=4,2,5,8/1,0,15,7/14,6,11,12/13,10,3,9"},
	{Options: "board=4,23,24,7,9/15,2,22,16,18/19,8,3,5,17/10,14,21,20,13/0,12,11,1,6"},
	{Options: "board=14,7,25,35,2,18/30,23,24,13,28,3/4,26,20,15,11,27/" +
		"5,16,6,31,29,32/0,10,9,22,34,21/33,1,12,8,19,17"},
}
