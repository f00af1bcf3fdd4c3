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
	b, dialog := newBench(), NewDialog("title", "close", NewColumn(inner, long()))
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
