package board

import (
	"math"

	"parlour/game/internal/base"
	"parlour/game/internal/grid"
	"parlour/widget"
	"parlour/widget/paint"
)

// HandlePointer keeps a drag on a rail, in a game that has a Reach.
// A sweep that is too long or crooked is then still a move.
func (s *Movers[P]) HandlePointer(e widget.PointerEvent) bool {
	if e.Action == widget.Press {
		handled := s.Scene.HandlePointer(e)
		s.grip = s.Pointer()
		picked := s.Selected()
		s.gripping = s.Reach != nil && picked != base.NoSpot && picked == s.SpotAt(s.grip)
		return handled
	}
	if s.gripping && (s.Pressed() || e.Action == widget.Release) {
		e.At = s.ToWindow(s.onRail(s.ToStage(e.At)))
	}
	return s.Scene.HandlePointer(e)
}

// onRail returns the nearest place in line with the grip that the gripped piece can reach.
func (s *Movers[P]) onRail(at paint.Point) paint.Point {
	const edgeGap = 6 // keeps the pointer on the stage
	from := grid.Square(s.SpotAt(s.grip))
	way := at.Sub(s.grip)
	d := nearestDirection(way)
	reach := float64(s.Reach(from, s.OnStage(d))) * s.Square(from).W
	distance := min(way.Dot(base.Toward(d)), reach)
	at = s.grip.Add(base.Toward(d).Mul(distance))
	room := s.Frame().Inset(edgeGap)
	at.X = max(room.X, min(at.X, room.Right()))
	at.Y = max(room.Y, min(at.Y, room.Bottom()))
	return at
}

// nearestDirection returns the direction that is most like a way on the stage.
func nearestDirection(way paint.Point) grid.Direction {
	level := math.Abs(way.X) > math.Abs(way.Y)
	switch {
	case level && way.X > 0:
		return grid.East
	case level:
		return grid.West
	case way.Y > 0:
		return grid.South
	}
	return grid.North
}
