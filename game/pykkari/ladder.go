package pykkari

import "parlour/game"

// ladder has the player drive, in ever larger worlds. The last ones do not fit into the window.
var ladder = []game.Rung{
	{Options: "mode=drive width=5 height=5 x=1 y=2 facing=e", Idea: "pykkari.ladder.paint"},
	{Options: "mode=drive width=5 height=5 x=1 y=1 facing=e", Idea: "pykkari.ladder.right"},
	{Options: "mode=drive width=7 height=5 x=1 y=2 facing=w"},
	{Options: "mode=drive width=7 height=7 x=1 y=3 facing=s", Idea: "pykkari.ladder.left"},
	{Options: "mode=drive width=7 height=7 x=5 y=5 facing=s"},
	{Options: "mode=drive width=9 height=7 x=1 y=1 facing=s", Idea: "pykkari.ladder.first"},
	{Options: "mode=drive width=9 height=9 x=7 y=1 facing=n"},
	{Options: "mode=drive width=11 height=9 x=1 y=7 facing=e"},
	{Options: "mode=drive width=13 height=11 x=11 y=9 facing=e"},
	{Options: "mode=drive width=15 height=15 x=13 y=1 facing=w"},
	{Options: "mode=drive width=21 height=17 x=1 y=15 facing=s", Idea: "pykkari.ladder.map"},
	{Options: "mode=drive width=31 height=25 x=29 y=23 facing=n"},
}
