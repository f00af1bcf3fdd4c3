package river

import (
	"testing"

	"parlour/game/internal/told"
)

func TestACrossingIsDrawnAndTold(t *testing.T) {
	before, after := told.After(t, &Game.Definition, "", "m0c2")
	told.Check(t, diagram(before), `mmm ccc |\__/~~~~~~|`)
	told.Check(t, diagram(after), `  mmm c |~~~~~~\__/| cc`)
	told.Check(t, happened(before, after), "river.look.rowedOver People=(river.cannibals Count=(2))")
	told.Check(t, look(after),
		"river.look.nearBank People=(look.and First=(river.missionaries Count=(3)) Second=(river.cannibals Count=(1)))",
		"river.look.farBank People=(river.cannibals Count=(2))",
		"river.look.boatFar",
		"river.look.seats Seats=(2)")

	before, after = told.After(t, &Game.Definition, "", "m1c1 m1c0")
	told.Check(t, happened(before, after), "river.look.rowedBack People=(river.missionaries Count=(1))")
}

func TestLookSaysWhenThereIsNoSolution(t *testing.T) {
	_, start := told.After(t, &Game.Definition, "people=4", "")
	told.Check(t, look(start)[1:],
		"river.look.farBank People=(crossing.noOne)",
		"river.look.boatNear",
		"river.look.seats Seats=(2)",
		"river.hopeless Pairs=(4)")
}
