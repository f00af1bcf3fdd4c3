package ferry

import (
	"slices"

	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// The size of the ring round the feet of those who crossed last.
const (
	ringWidth  = 80
	ringHeight = 26
)

var lastRing = art.Sprite(ringWidth, ringHeight, func(p *paint.Picture) {
	p.Pen = 1.5
	p.Outlined(paint.Ellipse(40, 13, 37, 11), base.LastColor.Fade(0.75), art.Amber.Darker(0.3))
})

// DrawMarks also rings the feet of those who crossed last.
func (s *Scene[P]) DrawMarks(c paint.Canvas) {
	s.Scene.DrawMarks(c)
	_, last := s.Previous()
	if last == rules.None || s.progress() < 1 {
		return
	}
	for _, f := range s.arrivals(crossing.Load(last)) {
		if s.seated(f) {
			continue
		}
		area := s.Area(base.Spot(f))
		feet := area.At(0.5, 0.95)
		c.Draw(lastRing, paint.Around(feet, area.W, area.W*ringHeight/ringWidth))
	}
}

// arrivals picks the figures that stand for the load that crossed last. After an undo or a jump
// those who moved on screen are not that load, so others of the same kinds are taken.
func (s *Scene[P]) arrivals(load crossing.Party) []Figure {
	var figures []Figure
	for _, f := range slices.Concat(s.crossed, s.figures) {
		if f == nobody || slices.Contains(figures, f) {
			continue
		}
		if s.sides[f] == s.journey.Side && load[f.Kind()] > 0 {
			figures = append(figures, f)
			load[f.Kind()]--
		}
	}
	return figures
}

// MarkKinds lets the coach mark, by a name for each kind, those of that kind who could cross now.
func (s *Scene[P]) MarkKinds(names []string) {
	s.AreasOf = func(mark string) []paint.Rect {
		var areas []paint.Rect
		for _, f := range s.Figures() {
			if names[f.Kind()] == mark && s.sides[f.Figure] == s.journey.Side {
				areas = append(areas, f.Area)
			}
		}
		return areas
	}
}
