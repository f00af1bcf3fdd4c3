package widget

import (
	"slices"
	"time"

	"parlour/widget/paint"
)

// The measures of toasts.
const (
	toastWidth       = 560                   // the widest that a line of text may be
	mostToasts       = 3                     // only the newest are drawn
	toastTime        = 2 * time.Second       // to notice one
	toastTimePerByte = 70 * time.Millisecond // to read it
)

// Toast shows a short notice at the top of the window, over everything, for
// about as long as it takes to read. It takes no input. The function that
// it returns takes the notice away sooner.
func (r *Root) Toast(text string) (dismiss func()) {
	dismiss = func() {
		r.toasts = slices.DeleteFunc(r.toasts, func(other string) bool { return other == text })
	}
	if !slices.Contains(r.toasts, text) {
		r.toasts = append(r.toasts, text)
		readingTime := time.Duration(len(text)) * toastTimePerByte
		r.After(toastTime+readingTime, dismiss)
	}
	return dismiss
}

// Toasts lists the notices that are showing.
func (r *Root) Toasts() []string { return slices.Clone(r.toasts) }

// drawToasts paints the newest notices, one under another.
func (r *Root) drawToasts(c paint.Canvas) {
	first := max(0, len(r.toasts)-mostToasts)
	width := min(toastWidth, r.bounds.W-8*Gap)
	padding := paint.Pt(4*Gap, 2*Gap)
	y := Gap
	for _, text := range r.toasts[first:] {
		lines := smallFont.Wrap(text, width)
		size := textSize(smallFont, lines).Add(padding)
		area := paint.R(r.bounds.Center().X-size.X/2, y, size.X, size.Y)
		c.Box(area, Radius, r.theme.Text)
		drawLines(c, lines, smallFont, r.theme.Background, area, paint.Center)
		y = area.Bottom() + Gap/2
	}
}
