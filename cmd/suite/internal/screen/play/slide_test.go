package play_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget/paint"
)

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
