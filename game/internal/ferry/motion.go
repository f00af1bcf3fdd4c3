package ferry

import (
	"cmp"
	"slices"

	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/widget/paint"
)

// cargo is something that waits on a side and may go across.
type cargo struct {
	id   int
	side crossing.Side
	// ashore is its place while it waits, and aboard its place on the way.
	ashore func(crossing.Side) paint.Point
	aboard func(across float64) paint.Point
	// loaded says that it is about to cross, and crossed that it did so last.
	loaded, crossed bool
}

// cargo describes a figure as something to carry.
func (s *Scene[P]) cargo(f Figure) cargo {
	seat := slices.Index(s.seats, f)
	oldSeat := slices.Index(s.crossed, f)
	c := cargo{id: int(f), side: s.sides[f], loaded: seat >= 0, crossed: oldSeat >= 0}
	if !c.loaded {
		seat = oldSeat
	}
	c.ashore = func(side crossing.Side) paint.Point { return s.layout.Home(f, side) }
	c.aboard = func(across float64) paint.Point { return s.layout.Seat(seat, across) }
	return c
}

// resting is where cargo belongs while no crossing is under way.
func (s *Scene[P]) resting(c cargo) paint.Point {
	if c.loaded {
		return c.aboard(float64(c.side))
	}
	return c.ashore(c.side)
}

// progress says how far the last crossing has come, from 0 to 1. An undo is a crossing the other way.
func (s *Scene[P]) progress() float64 {
	motion := s.Motion()
	switch {
	case s.hurried:
		return 1
	case motion.After != s.Position:
		return 1 - motion.T
	default:
		return motion.T
	}
}

// The moments of a crossing, from 0 to 1, at which boarding ends and landing begins.
const (
	boarded = 0.2
	arrived = 0.8
)

// follow returns where cargo is now: at rest, or on its way.
func (s *Scene[P]) follow(c cargo) paint.Point {
	t := s.progress()
	if t < 1 && c.crossed {
		at := s.underWay(c, t)
		s.Put(c.id, at)
		return at
	}
	at := s.Glide(c.id, s.resting(c))
	if c.loaded {
		return at.Add(s.Offset(button)) // the load shakes with the button, when a crossing is refused
	}
	return at
}

// underWay returns where cargo is at a moment of its crossing: it boards, crosses and lands.
func (s *Scene[P]) underWay(c cargo, t float64) paint.Point {
	from := c.side.Other()
	leaves := boarded
	if s.ByHand() {
		leaves = 0 // those whom the player seated have boarded already
	}
	travelled := base.Ease(base.Phase(t, leaves, arrived))
	at := c.aboard(float64(from) + float64(c.side-from)*travelled)
	if !s.ByHand() {
		boarding := base.Ease(base.Phase(t, 0, boarded))
		at = c.ashore(from).Toward(at, boarding)
	}
	landing := base.Ease(base.Phase(t, arrived, 1))
	return at.Toward(c.ashore(c.side), landing)
}

// Vessel returns the place of what goes with every crossing, the boat or the
// lantern: ashore while nobody is seated, and otherwise by a seat that is taken.
func (s *Scene[P]) Vessel(
	ashore func(crossing.Side) paint.Point, bySeat func(seat int, across float64) paint.Point,
) paint.Point {
	taken := func(f Figure) bool { return f != nobody }
	seat := slices.IndexFunc(s.seats, taken)
	c := cargo{id: int(button), side: s.journey.Side, ashore: ashore, loaded: seat >= 0, crossed: true}
	if !c.loaded {
		seat = max(0, slices.IndexFunc(s.crossed, taken))
	}
	c.aboard = func(across float64) paint.Point { return bySeat(seat, across) }
	return s.follow(c)
}

// Placed is a figure, and the area to draw it in now.
type Placed struct {
	Figure
	Area paint.Rect
}

// Figures returns everyone, from the back of the picture to the front.
func (s *Scene[P]) Figures() []Placed {
	var placed []Placed
	for _, f := range s.figures {
		feet := s.follow(s.cargo(f))
		if f == s.grip.figure && s.Pressed() {
			feet = s.resting(s.cargo(f)).Add(s.Pointer().Sub(s.grip.at))
			s.Put(int(f), feet)
		}
		area := s.standing(feet).Shift(s.Offset(base.Spot(f)))
		placed = append(placed, Placed{Figure: f, Area: area})
	}
	slices.SortStableFunc(placed, func(a, b Placed) int { return cmp.Compare(a.Area.Y, b.Area.Y) })
	return placed
}

// standing is the area of a figure whose feet are at a place.
func (s *Scene[P]) standing(feet paint.Point) paint.Rect {
	size := s.layout.Figure
	return paint.R(feet.X-size.X/2, feet.Y-size.Y, size.X, size.Y)
}
