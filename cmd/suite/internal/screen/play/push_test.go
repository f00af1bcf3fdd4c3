package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game/scene"
	"parlour/widget/paint"
)

func TestPushTakesALongCrookedDrag(t *testing.T) {
	d := screentest.Open(t, "push board=..../wbwb/..../wwbb")
	d.Frame()
	route := driver.First[scene.Scene](d).Route("a3e")
	d.Drag(route[0], route[0].Toward(route[1], 2.8).Add(paint.Pt(0, 120)))
	if got := d.Playing().Step(1).State.Board(); got != "..../.wbw/..../wwbb" {
		t.Errorf("got %s", got)
	}
	screentest.RequireText(t, d, "Rounds\u00a0left")
}
