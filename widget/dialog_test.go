package widget

import (
	"testing"

	"parlour/widget/paint"
)

func TestADialogTakesAllInputAndGivesTheFocusBack(t *testing.T) {
	clicks := 0
	behind := NewButton("behind", func() { clicks++ })
	field := NewTextField("")
	b := newBench(behind)
	behind.Focus()
	b.Open(NewDialog("Title", "Close", field))
	b.click(paint.Pt(2, 2))
	b.press(0, KeyTab, KeyTab)
	equal(t, "focus after a round of Tab", b.FocusedElement(), Element(field))
	b.press(Alt, KeyLeft)
	equal(t, "focus after closing", b.FocusedElement(), Element(behind))
	equal(t, "clicks behind", clicks, 0)
}
