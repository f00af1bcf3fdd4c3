package ferry

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// Load counts the figures that are seated.
func (s *Scene[P]) Load() crossing.Party {
	var load crossing.Party
	for _, f := range s.seats {
		if f != nobody {
			load[f.Kind()]++
		}
	}
	return load
}

func (s *Scene[P]) seated(f Figure) bool { return slices.Contains(s.seats, f) }

// freeSeat is the first seat that is empty, or -1.
func (s *Scene[P]) freeSeat() int { return slices.Index(s.seats, nobody) }

// waiting lists the figures that could take a seat.
func (s *Scene[P]) waiting() []Figure {
	var figures []Figure
	for _, f := range s.figures {
		if s.sides[f] == s.journey.Side && !s.seated(f) {
			figures = append(figures, f)
		}
	}
	return figures
}

// bind sets the spots and their actions, for the figures as they are seated now.
func (s *Scene[P]) bind() {
	s.Unbind()
	areas := make([]paint.Rect, button+1)
	for _, f := range s.figures {
		areas[f] = s.standing(s.resting(s.cargo(f)))
		if s.sides[f] == s.journey.Side {
			s.OnTap(base.Spot(f), func() { s.toggleSeat(f) })
		}
	}
	areas[button] = s.layout.Button
	s.SetSpots(areas)
	s.OnTap(button, s.cross)
}

// toggleSeat seats a figure, or sends it back to its place.
func (s *Scene[P]) toggleSeat(f Figure) {
	seat := slices.Index(s.seats, f)
	free := s.freeSeat()
	switch {
	case seat >= 0:
		s.seats[seat] = nobody
	case free >= 0:
		s.seats[free] = f
	default:
		s.Refuse(base.Spot(f), game.Say("crossing.tooMany").WithNumber("Most", len(s.seats)))
		return
	}
	s.hurried = true
	s.Sound(scene.MoveCue)
	s.bind()
}

// cross submits those who are seated as a move.
func (s *Scene[P]) cross() {
	if !s.Submit(s.Load().Move()) {
		s.Nudge(button)
	}
}
