package widget

import (
	"time"

	"parlour/widget/paint"
)

// The measures of a tooltip.
const (
	tooltipDelay = 500 * time.Millisecond // how long the pointer must rest
	tooltipWidth = 320                    // the widest that a line of text may be
)

// tooltip shows the Tip of the widget that the pointer rests on, or that Tab has reached. The root has one.
type tooltip struct {
	Widget
	subject *Widget // whose Tip it is
	shown   bool    // the delay is over
	timer   *Timer  // runs during the delay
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

// hide takes the tip away, and stops one that is about to show.
func (t *tooltip) hide() { t.follow(nil, false) }

// visible reports whether the delay is over, and the subject still has a tip and the user's attention.
func (t *tooltip) visible() bool {
	if !t.shown || t.subject.Tip == "" {
		return false
	}
	return t.subject.holds(t.Root().hover) || t.subject.FocusShown()
}

// Draw paints the tip, if one is due. The root calls it last, so that it lies over everything.
func (t *tooltip) Draw(c paint.Canvas) {
	if !t.visible() {
		return
	}
	theme := t.Theme()
	window := t.Root().bounds.Inset(Gap / 2)
	lines := smallFont.Wrap(t.subject.Tip, min(tooltipWidth, window.W-2*Gap))
	size := textSize(smallFont, lines).Add(paint.Pt(2*Gap, Gap))
	area := t.area(size, window)
	c.Box(area, innerRadius, theme.Text)
	drawLines(c, lines, smallFont, theme.Background, area.InsetXY(Gap, Gap/2), paint.Left)
}

// area places a tip of that size under its subject, or above it if the window has no room below.
func (t *tooltip) area(size paint.Point, window paint.Rect) paint.Rect {
	subject := t.subject.bounds
	x := clamp(subject.Center().X-size.X/2, window.X, window.Right()-size.X)
	y := subject.Bottom() + Gap/2
	if y+size.Y > window.Bottom() {
		y = max(window.Y, subject.Y-size.Y-Gap/2)
	}
	return paint.R(x, y, size.X, size.Y)
}
