package play

import (
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
	"parlour/widget/paint"
)

// veil covers a paused game: wholly if it is on the clock, and otherwise only with a button.
type veil struct {
	widget.Widget
	resume *widget.Button
	opaque bool
}

func newVeil(c *ui.Context, do commands) *veil {
	v := &veil{resume: c.PrimaryButton("play.resume", do.togglePause)}
	v.resume.Icon = icon.Resume
	v.Add(v.resume)
	return v
}

func (v *veil) show(game view) {
	v.Hidden = !game.isVeiled()
	v.opaque = game.Play.Definition.OnTheClock()
}

// Layout centres the button, and makes it larger than usual.
func (v *veil) Layout() {
	size := v.resume.Measure(v.Bounds().W).Add(paint.Pt(32, 12))
	v.resume.Place(paint.Around(v.Bounds().Center(), min(size.X, v.Bounds().W), size.Y))
}

func (v *veil) Draw(c paint.Canvas) {
	if v.opaque {
		card := v.Bounds().Fit(1, 1)
		v.Theme().DrawCard(c, card)
		c.Tint(v.Theme().Line).Draw(icon.Pause, paint.Around(card.At(0.5, 0.3), card.W/4, card.W/4))
	}
}

// HandlePointer resumes on a click anywhere.
func (v *veil) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Release && v.Bounds().Contains(e.At) {
		v.resume.OnClick()
	}
	return true
}
