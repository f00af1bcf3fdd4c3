package widget

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/widget/internal/stamp"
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

func TestSpinnerTakesArrowsWheelHeldButtonsAndDigits(t *testing.T) {
	spinner := NewSpinner(3, 99, 9, nil)
	spinner.Step = 2
	b := newBench(spinner)
	wheel := PointerEvent{Action: Wheel, At: spinner.bounds.Center(), Notches: 1}
	b.Pointer(wheel)
	equal(t, "the wheel without the focus", spinner.Value(), 9)
	spinner.Focus()
	b.Pointer(wheel)
	b.press(0, KeyUp, KeyRight, KeyDown)
	equal(t, "wheel and arrows", spinner.Value(), 13)
	b.write("41")
	equal(t, "typed", spinner.Value(), 41)
	b.point(Press, spinner.down.bounds.Center())
	b.wait(5 * time.Second)
	equal(t, "a held button", spinner.Value(), 3)
	b.point(Release, spinner.down.bounds.Center())
	b.press(0, KeyEnd)
	equal(t, "End", spinner.Value(), 99)
}

func TestSpinnerNeverTakesAWrongNumber(t *testing.T) {
	spinner := NewSpinner(3, 9, 5, nil)
	complaint := ""
	b := newBench(spinner, NewButton("next", nil))
	spinner.Focus()
	b.write("x")
	b.press(0, KeyTab)
	equal(t, "with no handler", spinner.Text(), "5")
	spinner.OnInvalid = func(text string) { complaint = text }
	spinner.Focus()
	b.write("12")
	b.press(0, KeyEnter)
	equal(t, "complaint", complaint, "12")
	equal(t, "value", spinner.Value(), 5)
	b.write("7")
	equal(t, "typed again", spinner.Text(), "7")
}

func TestSelectorSideBySideAndBetweenArrows(t *testing.T) {
	selector := NewSelector([]string{"ant", "bee", "cat"}, 0, nil)
	b := newBench(selector)
	b.click(selector.bounds.At(0.9, 0.5))
	equal(t, "clicked", selector.Selected, 2)
	b.press(0, KeyRight)
	equal(t, "wrapped round", selector.Selected, 0)
	b.write("B")
	equal(t, "typed", selector.Selected, 1)

	selector.Choices = strings.Fields(strings.Repeat("elephant ", 12))
	b.click(selector.bounds.At(0.98, 0.5))
	b.click(selector.bounds.At(0.98, 0.5))
	b.click(selector.bounds.At(0.02, 0.5))
	equal(t, "by the arrows", selector.Selected, 2)
	equal(t, "texts cut off", len(b.frame().Shortened()), 0)
}

func TestToggle(t *testing.T) {
	changes := 0
	toggle := NewToggle("Sound", false, func(bool) { changes++ })
	b := newBench(toggle)
	b.click(toggle.bounds.Center())
	equal(t, "clicked", toggle.On, true)
	b.press(0, KeyTab, KeySpace)
	equal(t, "Space", toggle.On, false)
	equal(t, "changes", changes, 2)
}

type memoryClipboard struct{ text string }

func (m *memoryClipboard) Read() (string, bool) { return m.text, true }
func (m *memoryClipboard) Write(text string) bool {
	m.text = text
	return true
}

func TestTextFieldEdits(t *testing.T) {
	field := NewTextField("")
	clipboard := &memoryClipboard{}
	b := newBench(field)
	b.Clipboard = clipboard
	field.Focus()
	b.write("jää-äär")
	b.press(0, KeyBackspace, KeyHome, KeyDelete)
	equal(t, "erased", field.Text(), "ää-ää")
	b.press(Shift, KeyRight, KeyRight, KeyRight)
	b.press(Control, 'x')
	b.press(0, KeyEnd)
	b.press(Control, 'v')
	equal(t, "cut and pasted", field.Text(), "ääää-")

	field.Masked = true
	field.MaxLength = 6
	b.write("abc")
	b.press(Control, 'a', 'c')
	equal(t, "limited", field.Text(), "ääää-a")
	equal(t, "a masked field's copy", clipboard.text, "ää-")
	equal(t, "shown", string(field.shown()), "••••••")

	field.Masked = false
	field.ReadOnly = true
	b.press(Control, 'a', 'x', 'v')
	b.write("z")
	b.press(0, KeyBackspace)
	equal(t, "read only", field.Text(), "ääää-a")
	equal(t, "a read-only field's copy", clipboard.text, "ääää-a")

	field.ReadOnly = false
	field.MaxLength = 20
	clipboard.text = "a  b\r\nc\td\n"
	b.press(Control, 'a', 'v')
	equal(t, "pasted lines", field.Text(), "a  b c d")
}

func TestALongTextScrollsInItsField(t *testing.T) {
	field := NewTextField("")
	b := newBench(field)
	field.Focus()
	field.SetText(strings.Repeat("long ", 2000))
	for _, s := range stamp.All(b.frame()) {
		if width := s.Sprite.Render().Rect.Dx(); width > 500 {
			t.Fatalf("a sprite is %d pixels wide", width)
		}
	}
	b.click(field.bounds.At(0.5, 0.5))
	if field.caret < 9900 {
		t.Errorf("a click in the middle of the view put the caret at %d", field.caret)
	}
}

func TestLabelWrapsAndThenShortens(t *testing.T) {
	label := NewLabel(strings.Repeat("word ", 30))
	b := newBench(label)
	equal(t, "lines", label.bounds.H, 3*label.Font.Height())
	equal(t, "cut while wrapping", len(b.frame().Shortened()), 0)
	label.MaxLines = 2
	equal(t, "cut at two lines", len(b.frame().Shortened()), 1)
}

func TestListAsksOnlyForRowsInView(t *testing.T) {
	asked := 0
	activated := -1
	list := NewList(100_000, func(i int) Row { asked++; return Row{Text: strconv.Itoa(i)} })
	list.OnActivate = func(i int) { activated = i }
	b := newBench(list)
	equal(t, "rows asked for", asked, list.Rows)
	b.click(list.rowArea(3).Center())
	equal(t, "clicked", list.Selected(), 3)
	b.press(0, KeyEnd, KeyUp, KeyEnter)
	equal(t, "activated", activated, 99_998)
	b.frame()
	equal(t, "in view", list.bounds.Contains(list.rowArea(99_998).Center()), true)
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

func TestLayoutsShareAndWrap(t *testing.T) {
	fixed := NewSpinner(0, 1, 0, nil)
	one := NewSpacer()
	two := &Widget{Grow: 2}
	flow := NewFlow(paint.Left)
	for range 4 {
		flow.Add(NewSpinner(0, 1, 0, nil))
	}
	newBench(NewRow(fixed, one, two), flow)
	equal(t, "one share", one.bounds.W, (400-fixed.bounds.W-2*Gap)/3)
	equal(t, "two shares", two.bounds.W, 2*one.bounds.W)
	equal(t, "the flow's two lines", flow.bounds.H, 2*ControlHeight+Gap)
}
