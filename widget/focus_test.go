package widget

import "testing"

func TestTabOrderSkipsHiddenAndDisabled(t *testing.T) {
	first := NewButton("a", nil)
	hidden := NewButton("b", nil)
	disabled := NewButton("c", nil)
	last := NewTextField("")
	hidden.Hidden = true
	disabled.Disabled = true
	b := newBench(first, NewLabel("text"), hidden, disabled, last)
	for _, want := range []Element{first, last, first} {
		b.press(0, KeyTab)
		equal(t, "after Tab", b.FocusedElement(), want)
	}
	b.press(Shift, KeyTab)
	equal(t, "after Shift+Tab", b.FocusedElement(), Element(last))
}
