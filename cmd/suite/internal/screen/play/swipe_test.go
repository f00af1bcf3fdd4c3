package play_test

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// placeOf is the first place to click for a move.
func placeOf(d *driver.Driver, move game.Move) paint.Point {
	return driver.First[scene.Scene](d).Route(move)[0]
}

func requirePlayed(t *testing.T, d *driver.Driver, want ...game.Move) {
	t.Helper()
	var played []game.Move
	for place := range d.Playing().Place() {
		played = append(played, d.Playing().Step(place+1).State.Last())
	}
	if !slices.Equal(played, want) {
		t.Fatalf("the moves are %v, want %v", played, want)
	}
}

// openRubik also returns the middle of each square, which lies where the arrows of its lines cross.
func openRubik(t *testing.T) (*driver.Driver, func(name game.Move) paint.Point) {
	t.Helper()
	d := screentest.Open(t, "rubik board=1234/2143/3412/4321")
	return d, func(name game.Move) paint.Point {
		return paint.Pt(placeOf(d, name[:1]+"n").X, placeOf(d, name[1:]+"e").Y)
	}
}

func TestSlideTilesAreDraggedOnlyIntoTheGap(t *testing.T) {
	d := screentest.Open(t, "slide board=1,2,3/4,0,6/7,5,8")
	left := placeOf(d, "4")
	right := placeOf(d, "6")
	corner := placeOf(d, "1")
	gap := left.Toward(right, 0.5)
	for _, to := range []paint.Point{left.Toward(gap, 0.15), left.Toward(gap, -0.4), corner} {
		d.Drag(left, to)
		d.Wait(time.Second)
		requirePlayed(t, d)
	}
	d.Drag(corner, gap)
	screentest.RequireText(t, d, "nly a tile next to the gap")
	d.Drag(left, right)
	requirePlayed(t, d, "4")
}

func TestSlideDoubleClickActsOnce(t *testing.T) {
	d := screentest.Open(t, "slide board=1,2,3/4,0,6/7,5,8")
	at := placeOf(d, "4")
	d.Click(at)
	d.Click(at)
	requirePlayed(t, d, "4")
	screentest.RequireText(t, d, "Slide a tile")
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

func TestRubikKeyboardShiftsAPickedSticker(t *testing.T) {
	d, _ := openRubik(t)
	for _, key := range []widget.Key{widget.KeyEnter, widget.KeyUp, widget.KeyEnter, widget.KeyEnter, widget.KeyLeft, widget.KeyEnter} {
		d.Press(key)
	}
	requirePlayed(t, d, "an", "2w")
}
