package base

import (
	"parlour/game"
	"parlour/game/internal/art"
	"parlour/widget/paint"
)

// DrawButton paints a spot as a wooden key with an icon over a label. It lights under
// the pointer, sinks when held and shakes when nudged. It returns where the key's face is now.
func (s *Stage) DrawButton(
	c paint.Canvas, spot Spot, face paint.Color, icon *paint.Picture, label game.Message,
) paint.Rect {
	const radius = 14
	area := s.Area(spot).Inset(5).Shift(s.Offset(spot))
	if s.Pointed() == spot {
		face = face.Lighter(0.3)
	}
	shadow := area.Shift(paint.Pt(0, 4))
	c.Box(shadow, radius, art.Shade.Fade(0.3))
	if s.Held() == spot {
		area = area.Shift(paint.Pt(0, 3))
	}
	c.Box(area, radius, face)
	c.Border(area, radius, 2.5, art.Oak.Outline())
	caption, above := area.InsetXY(8, 6).CutBottom(26)
	c.Draw(icon, above.Fit(1, 1))
	c.Caption(s.Say(label), art.Figures(19), art.Ink, caption)
	return area
}
