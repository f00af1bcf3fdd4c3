package widget

import (
	"parlour/fonts"
	"parlour/widget/paint"
)

const switchWidth, switchHeight = 40, 22

var toggleFont = fonts.Font{Size: SmallText}

// Toggle is a switch with its text beside it.
type Toggle struct {
	Widget
	Text     string
	On       bool
	OnChange func(on bool)
}

// NewToggle returns a toggle that is set as given.
func NewToggle(text string, on bool, onChange func(on bool)) *Toggle {
	return &Toggle{Widget: Widget{Focusable: true}, Text: text, On: on, OnChange: onChange}
}

// Measure returns room for the switch and the wrapped text.
func (t *Toggle) Measure(width float64) paint.Point {
	text := textSize(toggleFont, toggleFont.Wrap(t.Text, width-switchWidth-Gap))
	return paint.Pt(switchWidth+Gap+text.X, max(ControlHeight, text.Y))
}

// Draw paints the switch, with its knob on the right when it is on.
func (t *Toggle) Draw(c paint.Canvas) {
	theme := t.Theme()
	side, text := t.bounds.CutLeft(switchWidth + Gap)
	track := paint.R(side.X, side.Center().Y-switchHeight/2, switchWidth, switchHeight)
	knob, _ := track.CutLeft(switchHeight)
	ground := theme.Surface
	ink := theme.Muted
	edge := theme.Muted
	if t.On {
		knob, _ = track.CutRight(switchHeight)
		ground = theme.Accent
		ink = theme.OnAccent
		edge = theme.Accent
	}
	c.Box(track, switchHeight/2, theme.touched(ground, t.Hovered(), t.Pressed()))
	c.Border(track, switchHeight/2, 1, edge)
	c.Box(knob.Inset(4), switchHeight/2, ink)
	if t.FocusShown() {
		theme.DrawFocus(c, track, switchHeight/2)
	}
	drawLines(c, toggleFont.Wrap(t.Text, text.W), toggleFont, theme.Text, text, paint.Left)
}

// HandlePointer flips the switch on a click.
func (t *Toggle) HandlePointer(e PointerEvent) bool {
	if e.Action == Release && t.bounds.Contains(e.At) {
		t.flip()
	}
	return e.Action != Wheel
}

// HandleKey flips the switch on Enter or Space.
func (t *Toggle) HandleKey(e KeyEvent) bool {
	if e.Activates() {
		t.flip()
	}
	return e.Activates()
}

func (t *Toggle) flip() {
	t.On = !t.On
	report(t.OnChange, t.On)
}
