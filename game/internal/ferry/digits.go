package ferry

import (
	"strconv"

	"parlour/game"
	"parlour/game/internal/art"
	"parlour/game/internal/base"
	"parlour/widget"
	"parlour/widget/paint"
)

// HandleKey also gives each kind of figure a digit, and the crossing the next one.
func (s *Scene[P]) HandleKey(e widget.KeyEvent) bool {
	kind, isDigit := base.Digit(e)
	switch {
	case !s.Focused() || !s.Active() || !isDigit || kind > s.journey.Kinds():
		return s.Scene.HandleKey(e)
	case kind == s.journey.Kinds():
		s.Tap(button)
	default:
		s.seatKind(kind)
	}
	return true
}

// seatKind seats one more figure of a kind or, if that cannot be done, sends those of the kind back.
func (s *Scene[P]) seatKind(kind int) {
	next := s.nextOfKind(kind)
	someWait := next != nobody
	someSit := s.Load()[kind] > 0
	hasRoom := s.freeSeat() >= 0
	switch {
	case someWait && (hasRoom || !someSit):
		s.Tap(base.Spot(next)) // with no room, the tap says why not
	case someSit:
		for _, f := range s.seats {
			if f != nobody && f.Kind() == kind {
				s.toggleSeat(f)
			}
		}
	default:
		s.Refuse(base.NoSpot, game.Say("crossing.notThere"))
	}
}

// nextOfKind is the first figure of a kind that could take a seat, or nobody.
func (s *Scene[P]) nextOfKind(kind int) Figure {
	for _, f := range s.waiting() {
		if f.Kind() == kind {
			return f
		}
	}
	return nobody
}

// drawKeyCaps puts each kind's digit on the figure that it would seat next, while the keyboard is in use.
func (s *Scene[P]) drawKeyCaps(c paint.Canvas) {
	const side, radius = 22, 5
	if !s.FocusShown() || !s.Active() || s.progress() < 1 {
		return
	}
	for kind := range s.journey.Kinds() {
		next := s.nextOfKind(kind)
		if next == nobody {
			continue
		}
		feet := s.Area(base.Spot(next)).At(0.5, 0.95)
		keyCap := paint.Around(feet, side, side)
		c.Box(keyCap, radius, art.Maple)
		c.Border(keyCap, radius, 1.5, art.Oak.Outline())
		drawDigit(c, kind, keyCap)
	}
}

// drawDigit writes the key for a number that counts from 0, as base.Digit reads it.
func drawDigit(c paint.Canvas, number int, area paint.Rect) {
	c.Caption(strconv.Itoa(number+1), art.Figures(15), art.Walnut, area)
}
