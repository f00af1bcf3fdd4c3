package widget

import (
	"testing"

	"parlour/widget/paint"
)

// openMenu opens a menu of buttons under an anchor that lies at the given place.
func openMenu(b bench, anchor paint.Rect, count int) (*Dialog, []Element) {
	items := make([]Element, count)
	for i := range items {
		items[i] = NewButton("item", nil)
	}
	menu := NewMenu(&Widget{bounds: anchor}, "Close", items...)
	b.Open(menu)
	b.frame()
	return menu, items
}

func TestAMenuHangsUnderItsAnchor(t *testing.T) {
	anchor := paint.R(300, 10, 36, 36)
	menu, _ := openMenu(newBench(), anchor, 2)
	equal(t, "the right edge", menu.card.bounds.Right(), anchor.Right())
	equal(t, "the top", menu.card.bounds.Y, anchor.Bottom()+Gap/2)
}

func TestAMenuAndItsCloseButtonStayInTheWindow(t *testing.T) {
	for _, anchor := range []paint.Rect{paint.R(0, 0, 36, 36), paint.R(364, 264, 36, 36)} {
		for _, count := range []int{2, 30} {
			b := newBench()
			menu, _ := openMenu(b, anchor, count)
			card := menu.card.bounds
			inside := b.bounds.Contains(card.At(0, 0)) && b.bounds.Contains(card.At(1, 1))
			equal(t, "inside the window", inside, true)
			b.click(menu.closer.bounds.Center())
			equal(t, "open after Close", menu.Enabled(), false)
		}
	}
}

func TestUpAndDownGoRoundAMenu(t *testing.T) {
	b := newBench()
	menu, items := openMenu(b, paint.R(300, 10, 36, 36), 3)
	items[1].Base().Disabled = true
	for _, want := range []Element{items[2], menu.closer, items[0]} {
		b.press(0, KeyDown)
		equal(t, "after Down", b.FocusedElement(), want)
	}
	b.press(0, KeyUp)
	equal(t, "after Up", b.FocusedElement(), Element(menu.closer))
}

func TestAClickOutsideAMenuOnlyClosesIt(t *testing.T) {
	clicks := 0
	behind := NewButton("behind", func() { clicks++ })
	b := newBench(behind)
	behind.Focus()
	menu, _ := openMenu(b, behind.bounds, 2)
	b.click(menu.card.bounds.At(0.01, 0.5))
	equal(t, "open after a click on its margin", menu.Enabled(), true)
	b.click(behind.bounds.Center())
	equal(t, "open after a click outside", menu.Enabled(), false)
	equal(t, "clicks behind", clicks, 0)
	equal(t, "the focus", b.FocusedElement(), Element(behind))
}
