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
	// control is the spot that orders a crossing.
	control = base.Spot(figureCount)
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
	Seat    func(seat int, across float64) paint.Point
	Control paint.Rect
}

// Scene is the base of a scene for a crossing game whose positions are of type P.
type Scene[P comparable] struct {
	base.Scene[P]

	journey crossing.Journey
	layout  Layout
	shown   game.State
	figures []Figure
	sides   [figureCount]crossing.Side
	// seats holds who is about to cross, and crossed who sat there in the last crossing.
	seats, crossed []Figure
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

// Muster brings the figures into line with the position. A game's Show calls it after the base's.
func (s *Scene[P]) Muster(view scene.View, journey crossing.Journey, layout Layout) {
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
		if f == nobody || s.count(s.sides[f])[f.Kind()] <= s.journey.On(s.sides[f])[f.Kind()] {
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
	return slices.DeleteFunc(slices.Clone(s.figures), func(f Figure) bool { return s.sides[f] != s.journey.Side || s.seated(f) })
}

// bind sets the spots and their actions, for the figures as they are seated now.
func (s *Scene[P]) bind() {
	s.Unbind()
	areas := make([]paint.Rect, control+1)
	for _, f := range s.figures {
		areas[f] = s.standing(s.resting(s.cargo(f)))
		if s.sides[f] == s.journey.Side {
			s.OnTap(base.Spot(f), func() { s.toggle(f) })
		}
	}
	areas[control] = s.layout.Control
	s.SetSpots(areas)
	s.OnTap(control, s.cross)
}

// toggle seats a figure, or sends it back to its place.
func (s *Scene[P]) toggle(f Figure) {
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
		s.Nudge(control)
	}
}
