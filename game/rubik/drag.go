package rubik

import (
	"math"

	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/widget"
	"parlour/widget/paint"
)

// looseGlide is the id of the loose line's glide, whose X is its lead in squares.
const looseGlide = 0

func (s *rubikScene) HandlePointer(e widget.PointerEvent) bool {
	squares := base.Spot(s.Grid.Count())
	s.Repeatable = s.SpotAt(s.ToStage(e.At)) >= squares // arrows are buttons, and stickers are pieces
	return s.Follow(&s.swipe, squares, e, s.drop)
}

// swiped returns the shift that the swipe is making, and by how many squares.
func (s *rubikScene) swiped() (shift, float64) {
	x, y := s.Grid.XY(grid.Square(s.swipe.From))
	line := shift{y, grid.East}
	if s.swipe.Upright {
		line = shift{x, grid.South}
	}
	if s.swipe.Distance < 0 {
		line.direction = line.direction.Opposite()
	}
	squares := math.Abs(s.swipe.Distance) / s.Square(0).W
	return line, min(squares, float64(s.Grid.Width-1))
}

// drop makes a move for each square that the line was dragged.
func (s *rubikScene) drop() {
	const enough = 0.35 // of a square
	line, lead := s.swiped()
	for lead > enough && s.Submit(line.move()) {
		s.SetPace(0) // the drag has already shown the move
		lead--
	}
	s.loose = line
	s.Put(looseGlide, paint.Pt(lead, 0))
}
