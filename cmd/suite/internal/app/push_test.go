package app_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game/scene"
	"parlour/widget/paint"
)

func TestPushTakesALongCrookedDrag(t *testing.T) {
	d := open(t, "push board=..../wbwb/..../wwbb")
	d.Frame()
	route := driver.First[scene.Scene](d).Route("a3e")
	d.Drag(route[0], route[0].Toward(route[1], 2.8).Add(paint.Pt(0, 120)))
	if got := d.App.Playing().Step(1).State.Board(); got != "..../.wbw/..../wwbb" {
		t.Errorf("got %s", got)
	}
	requireText(t, d, "Rounds\u00a0left")
}
