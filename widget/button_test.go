package widget

import (
	"bytes"
	"testing"

	"parlour/widget/paint"
)

func TestAClickCountsOnReleaseInside(t *testing.T) {
	clicks := 0
	button := NewButton("Go", func() { clicks++ })
	b := newBench(button)
	inside := button.bounds.Center()
	outside := paint.Pt(10, 200)
	b.point(Press, inside)
	equal(t, "on the press", clicks, 0)
	b.point(Release, outside)
	b.point(Press, outside)
	b.point(Release, inside)
	equal(t, "begun or ended outside", clicks, 0)
	b.click(inside)
	equal(t, "inside", clicks, 1)
	button.Disabled = true
	b.click(inside)
	equal(t, "disabled", clicks, 1)
}

func TestEachStateOfAButtonLooksDifferent(t *testing.T) {
	button := NewButton("Go", nil)
	b := newBench(button)
	var seen [][]byte
	look := func(state string) {
		pixels := b.frame().Image().Pix
		for _, other := range seen {
			if bytes.Equal(pixels, other) {
				t.Errorf("%s looks like an earlier state", state)
			}
		}
		seen = append(seen, pixels)
	}
	look("plain")
	b.press(0, KeyTab)
	look("focused")
	b.point(Move, button.bounds.Center())
	look("hovered")
	b.point(Press, button.bounds.Center())
	look("pressed")
	button.Disabled = true
	look("disabled")
}

func TestALeftButtonSetsItsWholeTextAtTheLeft(t *testing.T) {
	button := NewButton("Settings", nil)
	button.Icon = plusIcon
	button.Left = true
	for _, parent := range []Element{NewColumn(), NewRow()} {
		parent.Base().Add(button)
		b := newBench(parent)
		equal(t, "the start of the icon", button.contentArea().X, buttonPadding)
		equal(t, "texts cut off", len(b.frame().Shortened()), 0)
	}
}
