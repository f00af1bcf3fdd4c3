package rubik

import "parlour/game"

// ladder starts one move from solved. Each of the first boards needs one more part of the method.
var ladder = []game.Rung{
	{Options: "board=323/212/131", Idea: "rubik.ladder.wrap"},
	{Options: "board=313/322/211", Idea: "rubik.ladder.feed"},
	{Options: "board=333/122/112", Idea: "rubik.ladder.fetch"},
	{Options: "board=4444/3233/2322/1111", Idea: "rubik.ladder.dodge"},
	{Options: "board=3444/2343/2322/1111", Idea: "rubik.ladder.lines"},
	{Options: "board=1433/3232/2121/4144"},
	{Options: "board=3313/3244/2121/4241"},
	{Options: "board=2324/3134/4112/1342"},
	{Options: "board=41543/33145/24321/23125/21545"},
	{Options: "board=12241/13535/45321/24334/54512"},
	{Options: "board=652124/544623/423162/315151/264364/361553"},
	{Options: "board=665143/125546/463313/221512/152443/234656"},
}
