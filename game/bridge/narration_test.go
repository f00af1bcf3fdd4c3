package bridge

import (
	"testing"

	"parlour/game/internal/told"
)

func TestACrossingIsDrawnAndToldWithItsOwnTime(t *testing.T) {
	before, after := told.After(t, &Game.Definition, Game.Young, "y1m1o1 y1m0o0")
	told.Check(t, diagram(before), "     y  |========|* y m o")
	told.Check(t, diagram(after), "    yy *|========|  m o")
	told.Check(t, happened(before, after),
		"bridge.look.cameBack People=(bridge.look.young Count=(1))",
		"bridge.look.took Count=(2)")
	told.Check(t, look(after),
		"bridge.look.nearSide People=(bridge.look.young Count=(2))",
		"bridge.look.farSide People=(look.and "+
			"First=(bridge.look.middleAged Count=(1)) Second=(bridge.look.old Count=(1)))",
		"bridge.look.lanternNear",
		"bridge.look.paces Young=(2) Middle=(5) Old=(10)")
}
