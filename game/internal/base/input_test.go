package base

import (
	"testing"

	"parlour/widget"
	"parlour/widget/paint"
)

func TestAClickPicksAPieceAndTheNextMovesIt(t *testing.T) {
	tb := newTable()
	tb.click(0)
	tb.require(t, "a1", 0)
	tb.click(2)
	tb.require(t, "c1", NoSpot)
}

func TestASecondClickPutsAPieceDownButADoubleClickDoesNot(t *testing.T) {
	tb := newTable()
	tb.click(0, 0)
	tb.require(t, "a1", NoSpot)
	tb.click(0)
	tb.point(widget.Press, 0)
	tb.point(widget.Release, 0)
	tb.require(t, "a1", 0)
}

func TestEachKindOfWrongClickHasItsReason(t *testing.T) {
	tb := newTable()
	tb.click(1, 0, 4, 3)
	tb.require(t, "a1", NoSpot, "nothing", "nowhere", "too far")
}

func TestALockedSceneTakesNoMove(t *testing.T) {
	tb := newTable()
	view := tb.latest()
	view.Locked = true
	tb.Show(view)
	tb.click(0, 1)
	tb.pressKeys('1', '2')
	tb.require(t, "a1", NoSpot)
}

func TestADraggedPieceFollowsThePointerAndMovesWhenLetGo(t *testing.T) {
	tb := newTable()
	tb.carry(0, 2)
	if got := tb.Offset(0); got != paint.Pt(2*toySide, 0) {
		t.Errorf("the piece has gone %v", got)
	}
	tb.point(widget.Release, 2)
	tb.require(t, "c1", NoSpot)
	if _, dragged := tb.Dropped(); !dragged || !tb.ByHand() {
		t.Error("the move is not known as a drag")
	}
}

func TestACancelledDragPutsThePieceBack(t *testing.T) {
	nextInputs := map[string]func(*table){
		"click": func(tb *table) { tb.click(2) },
		"key":   func(tb *table) { tb.pressKeys('3') },
	}
	for name, tapTarget := range nextInputs {
		t.Run(name, func(t *testing.T) {
			tb := newTable()
			tb.carry(0, 2)
			tb.root.ReleaseAll()
			tb.require(t, "a1", NoSpot)
			if tb.Offset(0) != (paint.Point{}) || tb.Preview().Real() {
				t.Error("the piece is still in hand")
			}
			tb.point(widget.Release, 2)
			tapTarget(tb)
			tb.require(t, "a1", NoSpot, "nothing")
			tb.click(0, 1)
			tb.require(t, "b1", NoSpot, "nothing")
		})
	}
}

func TestArrowsEnterAndDigitsPlay(t *testing.T) {
	tb := newTable()
	tb.pressKeys(widget.KeyEnter, widget.KeyRight, widget.KeyEnter)
	tb.require(t, "b1", NoSpot)
	tb.pressKeys('2', '4')
	tb.require(t, "d1", NoSpot)
}

func TestEnterFollowsAHint(t *testing.T) {
	tb := newTable()
	tb.pressKeys(widget.KeyRight)
	view := tb.latest()
	view.Hint = "a1c1"
	tb.Show(view)
	tb.pressKeys(widget.KeyEnter, widget.KeyEnter)
	tb.require(t, "c1", NoSpot)
}
