package push

import "parlour/game"

// ladder names every deal, since some are lost from the start. Those against the hard opponent are sure wins.
var ladder = []game.Rung{
	{Options: "board=b.../w.../bb.w/ww.b", Drill: 1, Idea: "push.rungSink"},
	{Options: "board=wbb/w.w/b..", Opponent: game.Beginner, Idea: "push.rungEdge"},
	{Options: "board=w..b/b.ww/.w.b/..b.", Opponent: game.Beginner, Idea: "push.rungLine"},
	{Options: "board=..b/b.w/wbw", Drill: 2, DrillSeed: 1},
	{Options: "board=..b/bbw/ww.", Opponent: game.Easy},
	{Options: "board=.ww./..bb/.w../.wbb", Opponent: game.Easy},
	{Options: "board=b.../w.../bb.w/ww.b", Drill: 3, DrillSeed: 1},
	{Options: "board=wb..w/.w.../b.wb./b.w../...b.", Opponent: game.Easy},
	{Options: "board=..../wb.b/..bw/w.bw", Opponent: game.Medium, Side: game.Second},
	{Options: "board=.b.../.w.../..bww/....b/wb.bw", Opponent: game.Medium},
	{Options: "board=wb./b.b/w.w", Opponent: game.Hard, Side: game.Second},
	{Options: "board=...w/...w/..bb/wbbw", Opponent: game.Hard, Side: game.Second},
}
