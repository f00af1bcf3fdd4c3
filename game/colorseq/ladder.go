package colorseq

import "parlour/game"

// ladder asks for each level twice: first of a sequence that grows, and then of ones that are new each time.
var ladder = []game.Rung{
	{Options: "mode=grow", Goal: 4, Idea: "colorseq.ladder.grow"},
	{Options: "mode=fresh", Goal: 4, Idea: "colorseq.ladder.fresh"},
	{Options: "mode=grow", Goal: 5},
	{Options: "mode=fresh", Goal: 5, Idea: "colorseq.ladder.say"},
	{Options: "mode=grow", Goal: 7, Idea: "colorseq.ladder.groups"},
	{Options: "mode=fresh", Goal: 7},
	{Options: "mode=grow", Goal: 8},
	{Options: "mode=fresh", Goal: 8},
	{Options: "mode=grow", Goal: 10, Idea: "colorseq.ladder.tune"},
	{Options: "mode=fresh", Goal: 10},
	{Options: "mode=grow", Goal: 13},
	{Options: "mode=fresh", Goal: 13},
}
