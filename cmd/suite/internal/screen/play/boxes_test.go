package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// cursorOf is where the keyboard's cursor is, which every scene has from its base.
func cursorOf(board scene.Scene) paint.Point {
	return board.(interface{ Cursor() paint.Point }).Cursor()
}

func TestBoxesArrowsMeetLevelAndUprightLinesInTurn(t *testing.T) {
	d := screentest.Open(t, "boxes size=3")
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
		d.Press(step.key)
		if cursorOf(board) != board.Route(step.want)[0] {
			t.Fatalf("key %d does not lead to %s", i+1, step.want)
		}
	}
}

func TestBoxesClickTakesTheNearestLine(t *testing.T) {
	d := screentest.Open(t, "boxes size=3")
	d.Frame()
	board := driver.First[scene.Scene](d)
	left, right := board.Route("a1a2")[0], board.Route("b1b2")[0]
	d.Click(left.Toward(right, 0.6).Add(paint.Pt(0, 5)))
	if got := d.Playing().Step(1).State.Last(); got != "b1b2" {
		t.Errorf("got %q", got)
	}
}

func TestBoxesJoinsTwoDotsThatAreClickedOrDraggedBetween(t *testing.T) {
	for _, dragged := range []bool{false, true} {
		d := screentest.Open(t, "boxes size=3")
		d.Frame()
		board := driver.First[scene.Scene](d)
		b2 := board.Route("a2b2")[0].Toward(board.Route("b2c2")[0], 0.5)
		b1 := board.Route("a1b1")[0].Toward(board.Route("b1c1")[0], 0.5)
		if dragged {
			d.Drag(b2, b1)
		} else {
			d.Click(b2)
			d.Click(b1)
		}
		if play := d.Playing(); play.Length() != 1 || play.Current().Last() != "b1b2" {
			t.Errorf("after %d moves the last is %q", play.Length(), play.Current().Last())
		}
	}
}

func TestBoxesIsToldInWords(t *testing.T) {
	duelTelling{
		code:     "boxes size=3",
		moves:    "a1b1 a1a2 b2c2 a2b2 b1b2",
		happened: "A line joins b1 and b2. Boxes closed: a1.",
		look: "The dots run from a1 to c3. Lines drawn: a1a2, a1b1, a2b2, b1b2 and b2c2. " +
			"Boxes with two sides: b1. Amber's boxes: a1.",
		diagram: []string{
			"3  +   +   +",
			"     .   .",
			"2  +---+---+",
			"   | A | .",
			"1  +---+   +",
			"   a   b   c",
		},
		at: map[string]string{
			"a1": "Box a1 is Amber's.",
			"b1": "Box b1 still lacks b1c1 and c1c2.",
			"c2": "Lines still to draw at dot c2: c1c2 and c2c3.",
		},
	}.check(t)
	duelTelling{
		code:  "boxes size=3",
		moves: "a1b1 b1c1 a1a2 a2a3 a3b3 b3c3 a2b2",
		look: "The dots run from a1 to c3. Lines still to draw: b1b2, b2b3, b2c2, c1c2 and c2c3. " +
			"Boxes with three sides: a1 and a2.",
	}.check(t)
}

func TestBoxesDrawsNoLineWhenADragIsCancelled(t *testing.T) {
	b := showDuel(t, "boxes size=3", "", false)
	b2 := b.Route("a2b2")[0].Toward(b.Route("b2c2")[0], 0.5)
	b1 := b.Route("a1b1")[0].Toward(b.Route("b1c1")[0], 0.5)
	b.requireCancelled(t, b2, b1)
	b.requireLast(t, "b1b2")
}
