package base

import (
	"time"

	"parlour/widget/paint"
)

// glide is the way of one thing that moves by itself, apart from the last move.
type glide struct {
	from, to paint.Point
	started  time.Time
}

// Glide returns where to draw a thing that belongs at a place. When the place
// changes the thing glides there, whatever else is moving. Each thing has its own id.
func (s *Stage) Glide(id int, place paint.Point) paint.Point {
	return s.glideBy(Ease, id, place, GlideTime)
}

// GlideEvenly is Glide at a given pace and with no easing, so that one move can run on into the next.
func (s *Stage) GlideEvenly(id int, place paint.Point, pace time.Duration) paint.Point {
	evenly := func(t float64) float64 { return t }
	return s.glideBy(evenly, id, place, pace)
}

// glideBy is Glide with a curve that turns the time gone into the way gone, both from 0 to 1.
func (s *Stage) glideBy(curve func(float64) float64, id int, place paint.Point, pace time.Duration) paint.Point {
	reached := func(g glide) paint.Point { return g.from.Toward(g.to, curve(s.Progress(g.started, pace))) }
	g, known := s.glides[id]
	if !known {
		s.Put(id, place)
		return place
	}
	if g.to != place {
		g = glide{from: reached(g), to: place, started: s.Now()}
		s.glides[id] = g
	}
	return reached(g)
}

// Put sets a gliding thing down at once, as when it is being dragged.
func (s *Stage) Put(id int, place paint.Point) {
	if s.glides == nil {
		s.glides = map[int]glide{}
	}
	s.glides[id] = glide{from: place, to: place}
}
