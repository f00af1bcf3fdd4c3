package ferry

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// changes lists who must get up, and then who must sit down, for a load to be seated.
func (s *Scene[P]) changes(load crossing.Party) []Figure {
	var figures []Figure
	missing := load.Without(s.Load())
	for _, f := range s.seats {
		if f != nobody && missing[f.Kind()] < 0 {
			figures = append(figures, f)
			missing[f.Kind()]++
		}
	}
	for _, f := range s.waiting() {
		if missing[f.Kind()] > 0 {
			figures = append(figures, f)
			missing[f.Kind()]--
		}
	}
	return figures
}

// route lists the spots to click for a move: each figure that must change places, and then the button.
func (s *Scene[P]) route(move rules.Move) []base.Spot {
	var route []base.Spot
	for _, f := range s.changes(crossing.Load(move)) {
		route = append(route, base.Spot(f))
	}
	return append(route, button)
}

// Route gives the places in the window to click to make a move.
func (s *Scene[P]) Route(text game.Move) []paint.Point {
	move, _ := s.journey.Parse(string(text))
	return s.Places(s.route(move))
}

// DrawOver also shows the keys and the hint. Those who must sit down are ringed, and an arrow sends back
// each who must get up. The button is ringed only once a click on it would make the move.
func (s *Scene[P]) DrawOver(c paint.Canvas) {
	s.Scene.DrawOver(c) // first, so that the coach's frames do not hide the hint's rings
	hint := s.Hint()
	if hint != rules.None {
		s.drawHint(s.Enter(c), s.changes(crossing.Load(hint)))
		s.DrawFocus(s.Enter(c)) // again, as the cursor is likely to be on a ring
	}
	s.drawKeyCaps(s.Enter(c))
}

func (s *Scene[P]) drawHint(c paint.Canvas, changes []Figure) {
	const arrowLength = 54 // short of the next seat, so that it is plain whose arrow it is
	if len(changes) == 0 {
		base.DrawHintRing(c, s.Area(button), s.SpotRadius)
	}
	for _, f := range changes {
		area := s.Area(base.Spot(f))
		if !s.seated(f) {
			base.DrawHintRing(c, area, s.SpotRadius)
			continue
		}
		waist := area.At(0.5, 0.75)
		way := s.standing(s.layout.Home(f, s.journey.Side)).Center().Sub(waist)
		half := paint.Polar(arrowLength/2, way.Angle())
		base.DrawHintArrow(c, waist.Sub(half), waist.Add(half))
	}
}
