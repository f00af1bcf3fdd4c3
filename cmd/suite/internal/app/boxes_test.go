package app_test

import (
	"testing"

	"parlour/cmd/suite/internal/driver"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

func TestBoxesArrowsMeetLevelAndUprightLinesInTurn(t *testing.T) {
	d := open(t, "boxes size=3")
	d.Frame()
	board := driver.First[scene.Scene](d)
	const up, right, down, left = widget.KeyUp, widget.KeyRight, widget.KeyDown, widget.KeyLeft
	for i, step := range []struct {
		key  widget.Key
		want game.Move
	}{
		{down, "a1b1"}, {right, "b1b2"}, {right, "b1c1"}, {right, "c1c2"}, {right, "c1c2"}, {up, "c2c3"},
		{left, "b2c2"}, {up, "b2b3"}, {up, "b3c3"}, {left, "a3b3"}, {down, "a2a3"}, {down, "a2b2"},
	} {
		if d.Press(step.key); board.Cursor() != board.Route(step.want)[0] {
			t.Fatalf("key %d does not lead to %s", i+1, step.want)
		}
	}
}

func TestBoxesClickTakesTheNearestLine(t *testing.T) {
	d := open(t, "boxes size=3")
	d.Frame()
	board := driver.First[scene.Scene](d)
	left, right := board.Route("a1a2")[0], board.Route("b1b2")[0]
	d.Click(left.Toward(right, 0.6).Add(paint.Pt(0, 5)))
	if got := d.App.Playing().Step(1).State.Last(); got != "b1b2" {
		t.Errorf("got %q", got)
	}
}
