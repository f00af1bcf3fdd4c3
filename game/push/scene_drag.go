package push

import (
	"math"

	"parlour/game/internal/base"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/widget"
	"parlour/widget/paint"
)

// HandlePointer keeps a drag to one square along a row or a column, so that a sweep of any length is a push.
func (s *pushScene) HandlePointer(e widget.PointerEvent) bool {
	if s.gripping && e.Action != widget.Press {
		e.At = s.ToWindow(s.onRail(s.ToStage(e.At)))
	}
	handled := s.Movers.HandlePointer(e)
	if e.Action == widget.Press {
		s.grip = s.Pointer()
		s.gripping = s.Selected() != base.NoSpot && s.Selected() == s.SpotAt(s.grip)
	} else if e.Action == widget.Release || !s.Pressed() {
		s.gripping = false
	}
	return handled
}

// onRail returns the nearest place that lies straight across or straight up or
// down from the grip, within a square of it.
func (s *pushScene) onRail(at paint.Point) paint.Point {
	side := s.Square(0).W
	room := s.Frame().Inset(6)
	slide := func(from, to float64) float64 {
		least := max(room.X, from-side)
		most := min(room.Right(), from+side)
		return max(least, min(to, most))
	}
	way := at.Sub(s.grip)
	if math.Abs(way.X) > math.Abs(way.Y) {
		return paint.Pt(slide(s.grip.X, at.X), s.grip.Y)
	}
	return paint.Pt(s.grip.X, slide(s.grip.Y, at.Y))
}

// draggedLine returns the pebbles that the hand is pushing, and how far it has got.
func (s *pushScene) draggedLine() (bitboard.Set, paint.Point) {
	from, offset := s.Dragged()
	for _, d := range grid.Directions {
		if from != base.NoSpot && offset.Dot(base.Toward(d)) > offset.Length()/2 {
			return s.Position.line(rules.Heading(grid.Square(from), d)), offset
		}
	}
	return 0, paint.Point{}
}
