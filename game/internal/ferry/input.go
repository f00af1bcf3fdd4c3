package ferry

import (
	"slices"

	"parlour/game"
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
		s.grip = grip{nobody, s.Pointer()}
		f := Figure(s.SpotAt(s.Pointer()))
		if s.Active() && (s.seated(f) || slices.Contains(s.waiting(), f)) {
			s.grip.figure = f
		}
	case e.Action == widget.Release && held != nobody:
		s.grip.figure = nobody
		if s.Active() && s.Load() == before && s.draggedOver(held) {
			s.toggle(held)
		}
	}
	return taken
}

// draggedOver reports whether a figure was let go off its own spot, and more toward its other place than away from it.
func (s *Scene[P]) draggedOver(f Figure) bool {
	if s.sides[f] != s.journey.Side || s.SpotAt(s.Pointer()) == base.Spot(f) {
		return false
	}
	way := s.layout.Seat(0, float64(s.journey.Side)).Sub(s.layout.Home(f, s.journey.Side))
	if s.seated(f) {
		way = way.Mul(-1)
	}
	return s.Pointer().Sub(s.grip.at).Dot(way) > 0
}

// HandleKey also gives each kind of figure a digit, and the crossing the next one.
func (s *Scene[P]) HandleKey(e widget.KeyEvent) bool {
	kind, isDigit := base.Digit(e)
	switch {
	case !s.Focused() || !s.Active() || !isDigit || kind > s.journey.Kinds():
		return s.Scene.HandleKey(e)
	case kind == s.journey.Kinds():
		s.Tap(control)
	default:
		s.callUp(kind)
	}
	return true
}

// callUp seats one more figure of a kind or, if that cannot be done, sends those of the kind back.
func (s *Scene[P]) callUp(kind int) {
	ofKind := func(f Figure) bool { return f != nobody && f.Kind() == kind }
	next := slices.IndexFunc(s.waiting(), ofKind)
	seated := s.Load()[kind] > 0
	switch {
	case next >= 0 && (!seated || s.freeSeat() >= 0):
		s.Tap(base.Spot(s.waiting()[next]))
	case !seated:
		s.Refuse(base.NoSpot, game.Say("crossing.notThere"))
	default:
		for s.Load()[kind] > 0 {
			s.toggle(s.seats[slices.IndexFunc(s.seats, ofKind)])
		}
	}
}
