package widget

import (
	"parlour/widget/paint"
)

// The measures of a toggle's switch.
const (
	switchWidth  = 40
	switchHeight = 22
	switchRadius = switchHeight / 2
	knobMargin   = 4
)

// Toggle is a switch with its text beside it.
type Toggle struct {
	Widget
	// Text says what the switch is for.
	Text string
	// On is the state of the switch.
	On bool
	// OnChange is called when the user flips it.
	OnChange func(on bool)
}

// NewToggle returns a toggle that is set as given.
func NewToggle(text string, on bool, onChange func(on bool)) *Toggle {
	return &Toggle{Widget: Widget{Focusable: true}, Text: text, On: on, OnChange: onChange}
}

// Measure returns room for the switch and the wrapped text.
func (t *Toggle) Measure(width float64) paint.Point {
	lines := smallFont.Wrap(t.Text, width-switchWidth-Gap)
	text := textSize(smallFont, lines)
	return paint.Pt(switchWidth+Gap+text.X, max(ControlHeight, text.Y))
}

// Draw paints the switch, with its knob on the right when it is on.
func (t *Toggle) Draw(c paint.Canvas) {
	side, textArea := t.bounds.CutLeft(switchWidth + Gap)
	track := paint.R(side.X, side.Center().Y-switchHeight/2, switchWidth, switchHeight)
	t.drawSwitch(c, track)
	lines := smallFont.Wrap(t.Text, textArea.W)
	drawLines(c, lines, smallFont, t.Theme().Text, textArea, paint.Left)
}

func (t *Toggle) drawSwitch(c paint.Canvas, track paint.Rect) {
	theme := t.Theme()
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
	c.Box(track, switchRadius, theme.touched(ground, t.Hovered(), t.Pressed()))
	c.Border(track, switchRadius, 1, edge)
	c.Box(knob.Inset(knobMargin), switchRadius, ink)
	if t.FocusShown() {
		theme.DrawFocus(c, track, switchRadius)
	}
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
	if !e.Activates() {
		return false
	}
	t.flip()
	return true
}

func (t *Toggle) flip() {
	t.On = !t.On
	report(t.OnChange, t.On)
}
