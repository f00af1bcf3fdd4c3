package escape

import "parlour/game"

// ladder is in order of how tight the win is: each field needs one more step than the last, and the speed never drops.
var ladder = []game.Rung{
	{Options: "size=11 mines=g10 speed=calm", Idea: "escape.idea.between"},
	{Options: "size=11 mines=b6,d10 speed=calm", Idea: "escape.idea.arrow"},
	{Options: "size=11 mines=a4,e5,d6,k9 speed=calm", Idea: "escape.idea.wait"},
	{Options: "size=11 mines=c3,j3,f5,j5 speed=calm"},
	{Options: "size=11 mines=e3,h3,e4,a6,b6 speed=slow", Idea: "escape.idea.clock"},
	{Options: "size=11 mines=g3,g4,i5,i7 speed=slow"},
	{Options: "size=11 mines=k2,i6,j7,c11 speed=slow"},
	{Options: "size=11 mines=j1,i5,k7 speed=normal"},
	{Options: "size=11 mines=d3,c4,a11,g11 speed=normal"},
	{Options: "size=11 mines=h2 speed=normal", Idea: "escape.idea.oneMine"},
	{Options: "size=11 mines=g1,b3,d11 speed=fast"},
	{Options: "size=11 mines=j2,k3 speed=fast"},
}
