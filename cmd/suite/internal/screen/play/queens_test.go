package play_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

func TestQueensAreDraggedFromTheCaseAcrossTheBoardAndOffIt(t *testing.T) {
	d := screentest.Open(t, "queens size=4")
	board := driver.First[scene.Scene](d)
	at := func(square game.Move) paint.Point { return board.Route(square)[0] }
	inCase := at("c1").Toward(at("d1"), 2.1)
	for _, drag := range []struct {
		from, to paint.Point
		want     string
	}{
		{inCase, at("a1"), "x..x/x.x./xx../Qxxx"},
		{inCase, at("b2"), "x..x/x.x./xx../Qxxx"}, // attacked
		{at("a1"), at("a2"), "x.x./xx../Qxxx/xx.."},
		{at("a2"), inCase, "..../..../..../...."},
	} {
		d.Wait(time.Second)
		d.Drag(drag.from, drag.to)
		screentest.RequireBoard(t, d, drag.want)
	}
}

func TestAQueenThatIsPutBackOrUndoneInMidDragMakesNoMove(t *testing.T) {
	d := screentest.Open(t, "queens size=4")
	at := func(square game.Move) paint.Point { return driver.First[scene.Scene](d).Route(square)[0] }
	lift := func() {
		d.Wait(time.Second)
		d.Point(widget.Press, at("a2"))
		d.Point(widget.Move, at("c3"))
	}
	d.Click(at("a2"))
	lift()
	d.Point(widget.Move, at("a2"))
	d.Point(widget.Release, at("a2"))
	screentest.RequireBoard(t, d, "x.x./xx../Qxxx/xx..")
	lift()
	d.Press('z', widget.Control)
	d.Point(widget.Release, at("c3"))
	screentest.RequireBoard(t, d, "..../..../..../....")
}

func TestQueensDragIsCancelled(t *testing.T) {
	d := screentest.Open(t, "queens size=4")
	d.Click(placeOf(d, "a2"))
	requireDragCancels(t, d, placeOf(d, "a2"), placeOf(d, "c3"))
	d.Click(placeOf(d, "c3"))
	requirePlayed(t, d, "a2", "c3")
}

func TestAGivenQueenStaysWhereSheIs(t *testing.T) {
	d := screentest.Open(t, "queens size=4 given=a2")
	d.Drag(placeOf(d, "a2"), placeOf(d, "c3"))
	d.Wait(time.Second)
	d.Click(placeOf(d, "a2"))
	screentest.RequireText(t, d, "hat queen was given")
	d.Click(placeOf(d, "b4"))
	d.Wait(time.Second)
	d.Drag(placeOf(d, "b4"), placeOf(d, "a2"))
	screentest.RequireText(t, d, "queen stands there already")
	requirePlayed(t, d, "b4")
}
