package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// openRubik also returns the middle of each square, which lies where the arrows of its lines cross.
func openRubik(t *testing.T) (*driver.Driver, func(name game.Move) paint.Point) {
	t.Helper()
	d := screentest.Open(t, "rubik board=1234/2143/3412/4321")
	return d, func(name game.Move) paint.Point {
		return paint.Pt(placeOf(d, name[:1]+"n").X, placeOf(d, name[1:]+"e").Y)
	}
}

func TestRubikDragIsAMoveForEachSquare(t *testing.T) {
	d, square := openRubik(t)
	d.Drag(square("a1"), square("a1").Toward(square("b1"), 0.2))
	requirePlayed(t, d)
	d.Drag(square("a2"), square("d2"))
	d.Drag(square("b1"), square("b3"))
	d.Drag(square("c4"), square("c3"))
	d.Drag(square("d3"), square("d3").Toward(square("c3"), 0.6))
	requirePlayed(t, d, "2e", "2e", "2e", "bn", "bn", "cs", "3w")
}

func TestRubikDoubleClickRepeatsOnlyOnAnArrow(t *testing.T) {
	d, square := openRubik(t)
	for _, at := range []paint.Point{square("b2"), square("c2")} {
		d.Click(at)
		d.Click(at)
	}
	requirePlayed(t, d, "2e")
	screentest.RequireText(t, d, "Drag a row")
	d.Click(square("a1"))
	d.Click(placeOf(d, "dn"))
	d.Click(placeOf(d, "dn"))
	requirePlayed(t, d, "2e", "dn", "dn")
}

func TestRubikArrowsCarryAPickedStickerUntilItIsPutDown(t *testing.T) {
	d, _ := openRubik(t)
	for _, key := range []widget.Key{
		widget.KeyEnter, widget.KeyUp, widget.KeyLeft, widget.KeyDown, widget.KeyEnter, // from a1 round to d1
		widget.KeyLeft, widget.KeyEnter, widget.KeyUp,
	} {
		d.Press(key)
	}
	requirePlayed(t, d, "an", "2w", "ds", "cn")
}

func TestRubikDragIsCancelled(t *testing.T) {
	d, square := openRubik(t)
	requireDragCancels(t, d, square("a2"), square("c2"))
}
