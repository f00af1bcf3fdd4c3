package widget

import (
	"time"

	"parlour/fonts"
	"parlour/widget/paint"
)

const (
	tooltipDelay = 500 * time.Millisecond
	tooltipWidth = 320
)

// tooltip shows the Tip of the widget that the pointer rests on, or that Tab has reached. The root has one.
type tooltip struct {
	Widget
	subject *Widget
	shown   bool
	timer   *Timer
}

// follow notes what is under the pointer. Anything but a plain move hides the tip.
func (t *tooltip) follow(under *Widget, resting bool) {
	for under != nil && under.Tip == "" {
		under = under.parent
	}
	if under == t.subject && resting {
		return
	}
	t.timer.Stop()
	t.subject = under
	t.shown = false
	if under != nil && resting {
		t.timer = t.After(tooltipDelay, func() { t.shown = true })
	}
}

func (t *tooltip) Draw(c paint.Canvas) {
	if !t.shown || !t.subject.holds(t.Root().hover) && !t.subject.FocusShown() || t.subject.Tip == "" {
		return
	}
	window := t.Root().bounds.Inset(Gap / 2)
	anchor := t.subject.bounds
	font := fonts.Font{Size: SmallText}
	lines := font.Wrap(t.subject.Tip, min(tooltipWidth, window.W-2*Gap))
	size := textSize(font, lines).Add(paint.Pt(2*Gap, Gap))
	area := paint.R(anchor.Center().X-size.X/2, anchor.Bottom()+Gap/2, size.X, size.Y)
	area.X = max(window.X, min(area.X, window.Right()-area.W))
	if area.Bottom() > window.Bottom() {
		area.Y = max(window.Y, anchor.Y-area.H-Gap/2)
	}
	c.Box(area, Radius-2, t.Theme().Text)
	drawLines(c, lines, font, t.Theme().Background, area.InsetXY(Gap, Gap/2), paint.Left)
}
