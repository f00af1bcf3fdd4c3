package widget

import (
	"time"

	"parlour/widget/paint"
)

// ButtonStyle says how much a button stands out.
type ButtonStyle uint8

// The styles of button.
const (
	Plain   ButtonStyle = iota // outlined
	Primary                    // in the accent colour; use one at a time
	Quiet                      // bare until the pointer is over it
)

// buttonPadding is the room at each side of a button's icon and text.
const buttonPadding = 12

// Button does something when it is clicked, or on Enter or Space. A click
// leaves the focus where it was.
type Button struct {
	Widget
	// Text is written on the button. It may be empty if there is an icon.
	Text string
	// Icon, if set, stands before the text. See NewIcon.
	Icon *paint.Picture
	// Style says how much the button stands out.
	Style ButtonStyle
	// Left sets the icon and the text at the left and not in the middle, as in the rows of a menu.
	Left bool
	// Repeats makes the button act as soon as it is pressed, and again while it is held.
	Repeats bool
	// OnClick is called each time the button acts.
	OnClick func()

	repeat *Timer // the next click of a held button
}

// NewButton returns a plain button with text.
func NewButton(text string, onClick func()) *Button {
	return &Button{Widget: Widget{Focusable: true}, Text: text, OnClick: onClick}
}

// NewIconButton returns a quiet button with only an icon, and a tip that names it.
func NewIconButton(icon *paint.Picture, tip string, onClick func()) *Button {
	return &Button{Widget: Widget{Focusable: true, Tip: tip}, Icon: icon, Style: Quiet, OnClick: onClick}
}

// Measure returns room for the icon and the text on one line.
func (b *Button) Measure(width float64) paint.Point {
	if b.Text == "" {
		return paint.Pt(ControlHeight, ControlHeight)
	}
	wanted := b.contentWidth() + 2*buttonPadding
	return paint.Pt(min(width, wanted), ControlHeight)
}

// contentWidth is the width of the icon and the text together.
func (b *Button) contentWidth() float64 { return b.iconRoom() + controlFont.Width(b.Text) }

// iconRoom is the width of the icon and the gap after it.
func (b *Button) iconRoom() float64 {
	switch {
	case b.Icon == nil:
		return 0
	case b.Left:
		return iconSize + buttonPadding
	default:
		return iconSize + Gap/2
	}
}

// Draw paints the button in its present state.
func (b *Button) Draw(c paint.Canvas) {
	theme := b.Theme()
	ground, ink := b.colors()
	c.Box(b.bounds, Radius, theme.touched(ground, b.Hovered(), b.Pressed()))
	if b.Style == Plain {
		c.Border(b.bounds, Radius, 1, theme.controlEdge())
	}
	if b.FocusShown() {
		theme.DrawFocus(c, b.bounds, Radius)
	}

	iconArea, textArea := b.contentArea().CutLeft(b.iconRoom())
	if b.Icon != nil {
		drawIconAtLeft(c, b.Icon, iconArea, ink)
	}
	c.Text(b.Text, controlFont, ink, textArea, paint.Center)
}

// colors returns the colour of the button at rest, and that of its icon and text.
func (b *Button) colors() (ground, ink paint.Color) {
	theme := b.Theme()
	switch b.Style {
	case Primary:
		return theme.Accent, theme.OnAccent
	case Quiet:
		return theme.bare(), theme.Text
	default:
		return theme.Surface, theme.Text
	}
}

// contentArea is where the icon and the text go.
func (b *Button) contentArea() paint.Rect {
	if b.Left {
		_, area := b.bounds.CutLeft(buttonPadding)
		area.W = min(b.contentWidth(), area.W-Gap/2)
		return area
	}
	if b.Text == "" {
		return paint.Around(b.bounds.Center(), iconSize, b.bounds.H)
	}
	width := min(b.contentWidth(), b.bounds.W-Gap)
	return paint.Around(b.bounds.Center(), width, b.bounds.H)
}

// HandlePointer counts a click when the button is released inside its bounds.
func (b *Button) HandlePointer(e PointerEvent) bool {
	switch {
	case e.Action == Press && b.Repeats:
		b.clickAndRepeat(repeatDelay)
	case e.Action == Release && !b.Repeats && b.bounds.Contains(e.At):
		b.click()
	}
	return e.Action != Wheel
}

// clickAndRepeat clicks now, and again after a wait if the button is still held.
// While the pointer is off the button the clicks are left out.
func (b *Button) clickAndRepeat(wait time.Duration) {
	b.repeat.Stop()
	b.repeat = b.After(wait, func() {
		if b.Pressed() {
			b.clickAndRepeat(2 * repeatInterval)
		}
	})
	if b.Hovered() {
		b.click()
	}
}

// HandleKey takes Enter and Space.
func (b *Button) HandleKey(e KeyEvent) bool {
	if b.Repeats {
		e.Repeat = false // so each repeat of a held key counts as a fresh press
	}
	if !e.Activates() {
		return false
	}
	b.click()
	return true
}

func (b *Button) click() { notify(b.OnClick) }
