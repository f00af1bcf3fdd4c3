package widget

import (
	"strings"
	"testing"

	"parlour/widget/paint"
)

// pane embeds a Scroll, as a program's own widget might.
type pane struct{ *Scroll }

func (pane) Measure(width float64) paint.Point { return paint.Pt(width, 100) }

func TestKeysScrollTheInnermostViewRoundTheFocus(t *testing.T) {
	long := func() *Label { return NewLabel(strings.Repeat("line\n", 100)) }
	inner := &pane{NewScroll(long())}
	inner.Focusable = true
	b := newBench()
	dialog := NewDialog("title", "close", NewColumn(inner, long()))
	b.Open(dialog)
	b.frame()
	b.press(0, KeyDown)
	equal(t, "the inner view", inner.bar.offset, scrollStep)
	equal(t, "the dialog", dialog.scroll.bar.offset, 0)
	dialog.FocusClose()
	b.press(0, KeyDown)
	equal(t, "the dialog, from its button", dialog.scroll.bar.offset, scrollStep)
}

func TestAViewFollowsTheChosenRowOfAListThatIsTooTallForIt(t *testing.T) {
	list := NewList(40, func(int) Row { return Row{} })
	list.Rows = 20
	b := newBench(Growing(NewScroll(list)))
	list.Focus()
	b.press(0, KeyEnd)
	b.frame()
	if row := list.chosenArea(); row.Y < 0 || row.Bottom() > 300 {
		t.Errorf("the row is at %v", row)
	}
}

func TestAClickLandsOnItsRowWhereverTheListAndItsViewAreScrolled(t *testing.T) {
	for _, notches := range []float64{0, -20} {
		list := NewList(100, func(int) Row { return Row{} })
		list.Rows = 20
		view := NewScroll(list)
		b := newBench(Growing(view))
		view.bar.scrollTo(200)
		list.bar.scrollTo(-notches * scrollStep)
		b.frame()
		at := paint.Pt(100, 150)
		want := list.rowAt(at)
		b.point(Press, at)
		b.frame()
		b.point(Release, at)
		equal(t, "the row", list.Selected(), want)
	}
}

func TestFocusShowsAListWhoseChosenRowIsScrolledAway(t *testing.T) {
	list := NewList(100, func(int) Row { return Row{} })
	b := newBench(Growing(NewScroll(NewColumn(NewLabel(strings.Repeat("line\n", 40)), list))))
	list.bar.scrollTo(2000)
	list.Focus()
	b.frame()
	if top := list.Bounds().Y; top < 0 || top > 300-rowHeight {
		t.Errorf("the list is at %v", list.Bounds())
	}
}

func TestScrollFollowsWheelBarAndFocus(t *testing.T) {
	column := NewColumn()
	for range 30 {
		column.Add(NewButton("button", nil))
	}
	scroll := Growing(NewScroll(column))
	b := newBench(scroll)
	b.Pointer(PointerEvent{Action: Wheel, At: scroll.bounds.Center(), Notches: -2})
	equal(t, "the wheel", scroll.bar.offset, 2*scrollStep)
	b.press(Shift, KeyTab)
	b.frame()
	equal(t, "the focus is in view", scroll.bounds.Contains(b.focus.bounds.Center()), true)
	b.point(Press, scroll.bar.thumb().Center())
	b.point(Move, paint.Pt(0, -50))
	equal(t, "the bar dragged up", scroll.bar.offset, 0)
}
