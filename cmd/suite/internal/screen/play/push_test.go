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

func TestPushIsToldInWords(t *testing.T) {
	duelTelling{
		code:  "push board=b../wbw/.wb",
		moves: "a2e",
		happened: "A white pebble slides from a2 to b2. A black pebble slides from b2 to c2. " +
			"A white pebble falls from c2 into the water.",
		look: "The squares run from a1 to c3. White pebbles: b1 and b2. Black pebbles: c1, c2 and a3.",
		at:   map[string]string{"c2": "Square c2: a black pebble."},
	}.check(t)
}
