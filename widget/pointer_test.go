package widget

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"parlour/widget/paint"
)

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	clicks := 0
	first := NewButton("first", nil)
	b := newBench(first)
	first.OnClick = func() { b.SetContent(NewColumn(NewButton("second", func() { clicks++ }))) }
	at := first.bounds.Center()
	b.click(at)
	b.point(Press, at)
	b.point(Release, at)
	equal(t, "clicks on the new screen", clicks, 0)
	b.click(at)
	equal(t, "after a click of its own", clicks, 1)
}

func TestNoClickFollowsACancelledPress(t *testing.T) {
	calls := 0
	count := func(int) { calls++ }
	list := NewList(20, func(int) Row { return Row{} })
	list.OnSelect = count
	controls := map[string]Element{
		"button":   NewButton("Go", func() { calls++ }),
		"toggle":   NewToggle("Sound", false, func(bool) { calls++ }),
		"selector": NewSelector([]string{"a", "b", "c"}, 0, count),
		"list":     list,
	}
	for name, control := range controls {
		calls = 0
		b := newBench(control)
		at := control.Base().bounds.Center()
		b.point(Press, at)
		b.CancelPress()
		equal(t, name+" is pressed", control.Base().Pressed(), false)
		b.point(Release, at)
		equal(t, name+" after a cancelled press", calls, 0)
		b.point(Press, at) // at once, yet no double click
		b.point(Release, at)
		equal(t, name+" after a click", calls, 1)
	}
}

func TestACancelledPressStopsAHeldButton(t *testing.T) {
	spinner := NewSpinner(0, 99, 0, nil)
	b := newBench(spinner)
	b.point(Press, spinner.up.bounds.Center())
	b.CancelPress()
	b.wait(time.Second)
	equal(t, "the value", spinner.Value(), 1)
}

func TestACancelledPressLetsGoOfAScrollBar(t *testing.T) {
	list := NewList(100, func(int) Row { return Row{} })
	scroll := Growing(NewScroll(NewLabel(strings.Repeat("line\n", 100))))
	for element, bar := range map[Element]*scrollbar{list: &list.bar, scroll: &scroll.bar} {
		b := newBench(element)
		at := bar.thumb().Center()
		b.point(Press, at)
		b.CancelPress()
		b.point(Move, at.Add(paint.Pt(0, 100)))
		equal(t, "the offset", bar.offset, 0)
	}
}

func TestACancelledPressStopsSelectingText(t *testing.T) {
	field := NewTextField("")
	field.SetText("some words")
	b := newBench(field)
	b.point(Press, field.bounds.At(0.01, 0.5))
	b.CancelPress()
	b.point(Move, field.bounds.Center())
	equal(t, "the caret", field.caret, 0)
}

func TestNothingIsHoveredAfterThePointerLeft(t *testing.T) {
	button := NewButton("Go", nil)
	button.Tip = "Goes"
	b := newBench(button)
	button.Focus()
	b.point(Move, paint.Pt(10, 200))
	atRest := b.frame().Image().Pix
	for _, rested := range []time.Duration{0, tooltipDelay} {
		b.point(Move, button.bounds.Center())
		equal(t, "hovered after a move", button.Hovered(), true)
		b.wait(rested)
		b.PointerLeft()
		equal(t, "hovered after leaving", button.Hovered(), false)
		b.wait(tooltipDelay)
		equal(t, "the picture is that at rest", bytes.Equal(b.frame().Image().Pix, atRest), true)
	}
}
