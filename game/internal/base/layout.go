package base

import (
	"parlour/game/internal/grid"
	"parlour/widget"
	"parlour/widget/paint"
)

// SetTray puts controls under the stage, unless the scene is only to be looked at.
func (s *Stage) SetTray(controls ...widget.Element) {
	if s.Interactive() {
		s.tray = widget.NewFlow(paint.Center, controls...)
		s.SetChildren(s.tray)
	}
}

// Layout fits the stage above the tray.
func (s *Stage) Layout() {
	room := s.Bounds()
	if s.tray == nil || s.tray.Base().Hidden {
		s.area = room.Fit(s.Size.X, s.Size.Y)
		return
	}
	tray, above := room.CutBottom(s.tray.Measure(room.W).Y)
	_, above = above.CutBottom(widget.Gap)
	s.area = above.Fit(s.Size.X, s.Size.Y)
	tray.Y = s.area.Bottom() + widget.Gap
	s.tray.Base().Place(tray)
}

// Frame is the whole stage, in its own units.
func (s *Stage) Frame() paint.Rect { return paint.R(0, 0, s.Size.X, s.Size.Y) }

// Enter returns a canvas in the stage's units. A game's Draw starts with it.
func (s *Stage) Enter(c paint.Canvas) paint.Canvas { return c.Fit(s.area, s.Size.X, s.Size.Y) }

// Backdrop draws a picture over the whole stage, dimmed a little in the dark theme.
func (s *Stage) Backdrop(c paint.Canvas, picture *paint.Picture) {
	const dimmed paint.Color = 0xE2E2E2
	theme := s.Theme()
	if theme.Dark && !theme.HighContrast {
		c = c.Tint(dimmed)
	}
	c.Draw(picture, s.Frame())
}

// ToStage turns a place in the window into one on the stage.
func (s *Stage) ToStage(at paint.Point) paint.Point {
	return at.Sub(s.area.At(0, 0)).Mul(s.Size.X / s.area.W)
}

// ToWindow turns a place on the stage into one in the window.
func (s *Stage) ToWindow(at paint.Point) paint.Point {
	return at.Mul(s.area.W / s.Size.X).Add(s.area.At(0, 0))
}

// Toward is a step of one unit on the stage, where y grows downward.
func Toward(d grid.Direction) paint.Point {
	dx, dy := d.Offset()
	return paint.Pt(float64(dx), float64(-dy))
}
