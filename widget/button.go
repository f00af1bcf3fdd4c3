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

const buttonPadding = 12

// Button does something when it is clicked, or on Enter or Space. A click
// leaves the focus where it was.
type Button struct {
	Widget
	Text  string
	Icon  *paint.Picture // see NewIcon
	Style ButtonStyle
	// Repeats makes the button act as soon as it is pressed, and again while it is held.
	Repeats bool
	OnClick func()

	repeat *Timer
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
	return paint.Pt(min(width, b.iconRoom()+controlFont.Width(b.Text)+2*buttonPadding), ControlHeight)
}

func (b *Button) iconRoom() float64 {
	if b.Icon == nil {
		return 0
	}
	return iconSize + Gap/2
}

// Draw paints the button in its present state.
func (b *Button) Draw(c paint.Canvas) {
	theme := b.Theme()
	ground := theme.Surface
	ink := theme.Text
	switch b.Style {
	case Primary:
		ground = theme.Accent
		ink = theme.OnAccent
	case Quiet:
		ground = theme.Text.Fade(0)
	case Plain:
	}
	c.Box(b.bounds, Radius, theme.touched(ground, b.Hovered(), b.Pressed()))
	if b.Style == Plain {
		c.Border(b.bounds, Radius, 1, theme.Line)
	}
	if b.FocusShown() {
		theme.DrawFocus(c, b.bounds, Radius)
	}
	content := paint.Around(b.bounds.Center(), iconSize, b.bounds.H)
	if b.Text != "" {
		content = paint.Around(b.bounds.Center(), min(b.iconRoom()+controlFont.Width(b.Text), b.bounds.W-Gap), b.bounds.H)
	}
	icon, text := content.CutLeft(b.iconRoom())
	if b.Icon != nil {
		drawIcon(c, b.Icon, paint.Pt(icon.X+iconSize/2, icon.Center().Y), ink)
	}
	c.Text(b.Text, controlFont, ink, text, paint.Center)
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
		e.Repeat = false
	}
	if e.Activates() {
		b.click()
	}
	return e.Activates()
}

func (b *Button) click() { notify(b.OnClick) }

// notify calls a handler that may be unset.
func notify(handler func()) {
	if handler != nil {
		handler()
	}
}

// report gives a value to a handler that may be unset.
func report[T any](handler func(T), value T) {
	if handler != nil {
		handler(value)
	}
}
