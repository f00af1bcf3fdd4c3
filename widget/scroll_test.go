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
