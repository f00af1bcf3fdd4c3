package base

import (
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// DrawButton paints a spot as a wooden key that lights under the pointer, sinks
// when held and shakes when nudged. It returns the key's face, for the caller to label.
func (s *Stage) DrawButton(c paint.Canvas, spot Spot, face paint.Color) paint.Rect {
	const radius = 14
	area := s.Area(spot).Inset(5).Shift(s.Offset(spot))
	if s.Pointed() == spot {
		face = face.Lighter(0.3)
	}
	c.Box(area.Shift(paint.Pt(0, 4)), radius, art.Shade.Fade(0.3))
	if s.Held() == spot {
		area = area.Shift(paint.Pt(0, 3))
	}
	c.Box(area, radius, face)
	c.Border(area, radius, 2.5, art.Oak.Outline())
	return area
}
