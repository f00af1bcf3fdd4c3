package widget

import (
	"slices"
	"time"

	"parlour/fonts"
	"parlour/widget/paint"
)

const (
	toastWidth = 560
	mostToasts = 3
)

// Toast shows a short notice at the top of the window, over everything, for
// about as long as it takes to read. It takes no input. The function that
// it returns takes the notice away sooner.
func (r *Root) Toast(text string) (dismiss func()) {
	dismiss = func() { r.toasts = slices.DeleteFunc(r.toasts, func(other string) bool { return other == text }) }
	if !slices.Contains(r.toasts, text) {
		r.toasts = append(r.toasts, text)
		r.After(2*time.Second+time.Duration(len(text))*70*time.Millisecond, dismiss)
	}
	return dismiss
}

// Toasts lists the notices that are showing.
func (r *Root) Toasts() []string { return slices.Clone(r.toasts) }

func (r *Root) drawToasts(c paint.Canvas) {
	font := fonts.Font{Size: SmallText}
	y := Gap
	for _, text := range r.toasts[max(0, len(r.toasts)-mostToasts):] {
		lines := font.Wrap(text, min(toastWidth, r.bounds.W-8*Gap))
		size := textSize(font, lines).Add(paint.Pt(4*Gap, 2*Gap))
		area := paint.R(r.bounds.Center().X-size.X/2, y, size.X, size.Y)
		c.Box(area, Radius, r.theme.Text)
		drawLines(c, lines, font, r.theme.Background, area, paint.Center)
		y = area.Bottom() + Gap/2
	}
}
