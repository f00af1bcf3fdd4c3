package app

import (
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// veil covers a paused game: wholly if it is on the clock, and otherwise only with a button.
type veil struct {
	widget.Widget
	screen *playScreen
	button *widget.Button
	opaque bool
}

func newVeil(s *playScreen) *veil {
	v := &veil{screen: s, button: widget.NewButton(s.app.text("play.resume"), s.togglePause)}
	v.button.Icon, v.button.Style = resumeIcon, widget.Primary
	v.Add(v.button)
	return v
}

func (v *veil) update() {
	m := v.screen.match
	v.Hidden = !m.Paused() || m.Showing() || m.Watched()
	v.opaque = m.Play.Definition.Group == game.AgainstClock
	v.screen.scene.Base().Hidden = !v.Hidden && v.opaque
	v.screen.scene.Base().Disabled = !v.Hidden || v.screen.demonstration.running() && v.screen.demonstration.midGame
}

func (v *veil) Layout() {
	size := v.button.Measure(v.Bounds().W)
	v.button.Place(paint.Around(v.Bounds().Center(), min(size.X+32, v.Bounds().W), size.Y+12))
}

func (v *veil) Draw(c paint.Canvas) {
	if v.opaque {
		card := v.Bounds().Fit(1, 1)
		v.Theme().DrawCard(c, card)
		c.Tint(v.Theme().Line).Draw(pauseIcon, paint.Around(card.At(0.5, 0.3), card.W/4, card.W/4))
	}
}

// HandlePointer resumes on a click anywhere.
func (v *veil) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Release && v.Bounds().Contains(e.At) {
		v.screen.togglePause()
	}
	return true
}
