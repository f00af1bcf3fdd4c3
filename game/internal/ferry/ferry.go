// Package ferry is the base of the scenes of river and bridge. The player
// seats some figures, which is not yet a move, and then sends them across.
package ferry

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// Figure is one person. It is also that person's spot.
type Figure int

const (
	nobody      Figure = -1
	figureCount Figure = crossing.MaxKinds * crossing.MaxOfKind
	// button is the spot that orders a crossing.
	button = base.Spot(figureCount)
)

// Kind is the figure's place in a crossing.Party.
func (f Figure) Kind() int { return int(f) / crossing.MaxOfKind }

// Number tells the figure from the others of its kind, from 0.
func (f Figure) Number() int { return int(f) % crossing.MaxOfKind }

// Layout says where things are on the stage. A figure's place is that of its feet.
type Layout struct {
	// Figure is the size of each figure.
	Figure paint.Point
	// Home is where a figure waits on a side.
	Home func(Figure, crossing.Side) paint.Point
	// Seat is where a seat is, as across runs from 0 at the near side to 1 at the far one.
	Seat func(seat int, across float64) paint.Point
	// Button is the area of the button that orders a crossing.
	Button paint.Rect
}

// Scene is the base of a scene for a crossing game whose positions are of type P.
type Scene[P comparable] struct {
	base.Scene[P]

	journey crossing.Journey
	layout  Layout
	shown   game.State
	// figures lists those who take part in this game.
	figures []Figure
	// sides holds the side that each figure is drawn on.
	sides [figureCount]crossing.Side
	// seats holds who is about to cross, with nobody in an empty seat.
	seats []Figure
	// crossed holds who sat in each seat during the last crossing.
	crossed []Figure
	// hurried says that the player has not waited for the last crossing to end.
	hurried bool
	grip    grip
}

// New returns a base on a stage of the usual size.
func New[P comparable](host scene.Host) Scene[P] {
	s := Scene[P]{Scene: base.New[P](host, base.Width, base.Height), grip: grip{figure: nobody}}
	s.NothingToPick = "crossing.otherSide"
	s.SpotRadius = 18
	return s
}

// Arrange puts the figures where the position has them. A game's Show calls it after the base's.
func (s *Scene[P]) Arrange(view scene.View, journey crossing.Journey, layout Layout) {
	s.journey = journey
	s.layout = layout
	s.figures = nil
	for f := range figureCount {
		if f.Number() < journey.All()[f.Kind()] {
			s.figures = append(s.figures, f)
		}
	}
	if view.State != s.shown {
		s.shown = view.State
		s.hurried = false
		s.land()
	}
	s.bind()
	hint := s.Hint()
	if hint != rules.None {
		s.StartHintAt(s.route(hint)[0])
	}
}

// land moves figures over until the sides agree with the position. It prefers
// those who were seated and, for an undo, those who crossed last.
func (s *Scene[P]) land() {
	empty := slices.Repeat([]Figure{nobody}, s.journey.Capacity)
	crossed := slices.Clone(empty)
	for _, f := range slices.Concat(s.seats, s.crossed, s.figures) {
		if f == nobody || !s.oneTooMany(f) {
			continue
		}
		s.sides[f] = s.sides[f].Other()
		seat := slices.Index(s.seats, f)
		if seat < 0 {
			seat = slices.Index(crossed, nobody)
		}
		if seat >= 0 {
			crossed[seat] = f
		}
	}
	s.seats = empty
	s.crossed = crossed
}

// oneTooMany reports whether more of a figure's kind are drawn on its side than the position has there.
func (s *Scene[P]) oneTooMany(f Figure) bool {
	side := s.sides[f]
	drawn := s.count(side)
	wanted := s.journey.On(side)
	return drawn[f.Kind()] > wanted[f.Kind()]
}

// count counts the figures that are drawn on a side.
func (s *Scene[P]) count(side crossing.Side) crossing.Party {
	var party crossing.Party
	for _, f := range s.figures {
		if s.sides[f] == side {
			party[f.Kind()]++
		}
	}
	return party
}
