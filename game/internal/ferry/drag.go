package ferry

import (
	"slices"

	"parlour/game/internal/base"
	"parlour/widget"
	"parlour/widget/paint"
)

// grip is a figure under the mouse button, and where the button went down.
type grip struct {
	figure Figure
	at     paint.Point
}

// HandlePointer also lets a figure be dragged to a seat or from it.
func (s *Scene[P]) HandlePointer(e widget.PointerEvent) bool {
	before := s.Load()
	taken := s.Scene.HandlePointer(e)
	held := s.grip.figure
	switch {
	case e.Action == widget.Press:
		s.grip = grip{figure: nobody, at: s.Pointer()}
		f := Figure(s.SpotAt(s.Pointer()))
		if s.Active() && (s.seated(f) || slices.Contains(s.waiting(), f)) {
			s.grip.figure = f
		}
	case e.Action == widget.Release && held != nobody:
		s.grip.figure = nobody
		clicked := s.Load() != before
		if s.Active() && !clicked && s.draggedOver(held) {
			s.toggleSeat(held)
		}
	}
	return taken
}

// draggedOver reports whether a figure was let go off its own spot, and more toward its other place than away from it.
func (s *Scene[P]) draggedOver(f Figure) bool {
	if s.sides[f] != s.journey.Side || s.SpotAt(s.Pointer()) == base.Spot(f) {
		return false
	}
	seat := s.layout.Seat(0, float64(s.journey.Side))
	home := s.layout.Home(f, s.journey.Side)
	way := seat.Sub(home)
	if s.seated(f) {
		way = way.Mul(-1)
	}
	dragged := s.Pointer().Sub(s.grip.at)
	return dragged.Dot(way) > 0
}
