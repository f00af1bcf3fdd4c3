package field

import (
	"parlour/game/internal/compass"
	"parlour/game/internal/grid"
	"parlour/widget/paint"
)

// Marked returns the square that one of the coach's marks names.
func (s *Scene[P]) Marked(mark string) (grid.Square, bool) {
	return compass.Viewpoint{Grid: s.Grid}.Marked(mark)
}

// areasOf is where a marked square is on the stage or, if it is out of sight, where its signpost stands.
func (s *Scene[P]) areasOf(mark string) []paint.Rect {
	square, found := s.Marked(mark)
	switch {
	case !found:
		return nil
	case !s.InSight(square):
		return []paint.Rect{s.signpostArea(square)}
	}
	const clearance = 3 // so that the frame hides little of a small square
	return []paint.Rect{s.Square(square).Shift(s.camera()).Inset(-clearance)}
}
