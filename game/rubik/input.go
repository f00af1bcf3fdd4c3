package rubik

import (
	"math"

	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget"
	"parlour/widget/paint"
)

// looseGlide is the id of the loose line's glide, whose X is its lead in squares.
const looseGlide = 0

// HandlePointer also lets a row or a column be dragged.
func (s *rubikScene) HandlePointer(e widget.PointerEvent) bool {
	squares := base.Spot(s.Grid.Count())
	s.Repeatable = s.SpotAt(s.ToStage(e.At)) >= squares // arrows are buttons, and stickers are pieces
	return s.Follow(&s.swipe, squares, e, s.drop)
}

// swiped returns the shift that the swipe is making, and by how many squares.
func (s *rubikScene) swiped() (shift, float64) {
	direction := grid.East
	if s.swipe.Upright {
		direction = grid.South
	}
	if s.swipe.Distance < 0 {
		direction = direction.Opposite()
	}
	line := shiftThrough(s.Grid, grid.Square(s.swipe.From), direction)
	squares := math.Abs(s.swipe.Distance) / s.Square(0).W
	return line, min(squares, float64(s.Grid.Width-1))
}

// drop makes a move for each square that the line was dragged.
func (s *rubikScene) drop() {
	const enough = 0.35 // of a square
	line, lead := s.swiped()
	var moves []rules.Move
	for ; lead > enough; lead-- {
		moves = append(moves, line.move())
	}
	s.SubmitAll(moves...)
	s.SetPace(0) // the drag has already shown the moves
	s.loose = line
	s.Put(looseGlide, paint.Pt(lead, 0))
}

// HandleKey lets the arrows carry a picked sticker, and its line with it.
func (s *rubikScene) HandleKey(e widget.KeyEvent) bool {
	way, isArrow := e.Arrow()
	if !isArrow || !s.Focused() || s.Selected() == base.NoSpot {
		return s.Scene.HandleKey(e)
	}
	for _, direction := range grid.Directions {
		if base.Toward(direction) == way && !e.Repeat { // a key that is held too long must not cost moves
			s.carry(grid.Square(s.Selected()), direction)
		}
	}
	return true
}

// carry shifts a sticker by one square, and picks it again there.
func (s *rubikScene) carry(from grid.Square, direction grid.Direction) {
	line := shiftThrough(s.Grid, from, direction)
	to, onBoard := s.Grid.Step(from, direction)
	if !onBoard {
		to = line.square(s.Grid, s.Grid.Width-1) // it comes in at the other end
	}
	if s.Submit(line.move()) {
		s.Tap(base.Spot(to))
	}
}
