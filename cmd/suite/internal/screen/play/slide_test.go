package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// openSlide also returns the middle of each cell, by its row and column from the top left. The gap is at 0, 0.
func openSlide(t *testing.T) (*driver.Driver, func(row, column float64) paint.Point) {
	t.Helper()
	d := screentest.Open(t, "slide board=0,1,2/4,5,3/7,8,6")
	right := placeOf(d, "1")
	below := placeOf(d, "4")
	side := right.X - below.X
	return d, func(row, column float64) paint.Point { return paint.Pt(below.X+column*side, right.Y+row*side) }
}

// arrowThatSlides returns the key that slides a tile into the gap.
func arrowThatSlides(d *driver.Driver, tile game.Move) widget.Key {
	cells := strings.FieldsFunc(d.Playing().Current().Board(), func(r rune) bool { return r == ',' || r == '/' })
	way := slices.Index(cells, "0") - slices.Index(cells, string(tile))
	switch {
	case way == 1:
		return widget.KeyRight
	case way == -1:
		return widget.KeyLeft
	case way > 0:
		return widget.KeyDown
	}
	return widget.KeyUp
}

func TestSlideClickMovesAWholeRunAndCountsEachTile(t *testing.T) {
	d, cell := openSlide(t)
	d.Click(cell(1, 1))
	screentest.RequireText(t, d, "nly a tile in the gap's row or column")
	d.Click(cell(0, 2))
	requirePlayed(t, d, "1", "2")
	d.Click(cell(2, 2))
	requirePlayed(t, d, "1", "2", "3", "6")
	screentest.RequireBoard(t, d, "1,2,3/4,5,6/7,8,0")
}

func TestSlideTilesAreDraggedOnlyTowardTheGap(t *testing.T) {
	d, cell := openSlide(t)
	for _, to := range []paint.Point{cell(0, 1.85), cell(0, 2.4), cell(1, 2)} {
		d.Drag(cell(0, 2), to)
		d.Wait(time.Second)
		requirePlayed(t, d)
	}
	d.Drag(cell(1, 1), cell(0, 0))
	screentest.RequireText(t, d, "nly a tile in the gap's row or column")
	d.Drag(cell(2, 0), cell(1.5, 0))
	requirePlayed(t, d, "4", "7")
}

func TestSlideDragIsCancelled(t *testing.T) {
	d, cell := openSlide(t)
	requireDragCancels(t, d, cell(0, 2), cell(0, 1))
}

func TestSlideArrowsMoveTilesAndEnterPlaysAHint(t *testing.T) {
	d, _ := openSlide(t)
	d.Press(widget.KeyRight)
	screentest.RequireText(t, d, "o tile can slide that way")
	for _, key := range []widget.Key{widget.KeyEnter, widget.KeyLeft, widget.KeyUp, widget.KeyDown} {
		d.Press(key)
	}
	askForMove(d)
	hint := d.App.Sitting.Game().View().Hint
	d.Press(widget.KeyEnter)
	requirePlayed(t, d, "1", "5", "5", hint)
}

func TestSlideArrowThatIsHeldMovesOneTile(t *testing.T) {
	d, _ := openSlide(t)
	d.Root.KeyDown(widget.KeyEvent{Key: widget.KeyLeft})
	d.Wait(time.Second)
	requirePlayed(t, d, "1")
}

func TestSlideDoubleClickActsOnce(t *testing.T) {
	d := screentest.Open(t, "slide board=1,2,3/4,0,6/7,5,8")
	at := placeOf(d, "4")
	d.Click(at)
	d.Click(at)
	requirePlayed(t, d, "4")
	screentest.RequireText(t, d, "Slide a tile")
}
