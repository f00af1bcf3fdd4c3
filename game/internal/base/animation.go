package base

import (
	"math"
	"time"

	"parlour/widget/paint"
)

const (
	// GlideTime is how long a piece takes to move, unless the game sets another pace.
	GlideTime = 180 * time.Millisecond
	nudgeTime = 260 * time.Millisecond
)

// animation is the state of whatever moves on the stage.
type animation struct {
	started            time.Time
	pace               time.Duration
	backward           bool // the move is being taken back
	submitting, byHand bool // the player's own move is being submitted, or is the one shown

	nudged   Spot
	nudgedAt time.Time

	dropping, dropped Spot // while the move is being submitted, and once it is made
	dropOffset        paint.Point

	glides map[int]glide
}

// glide is the way of one thing that moves by itself, apart from the last move.
type glide struct {
	from, to paint.Point
	started  time.Time
}

// Ease makes even progress from 0 to 1 start and end gently.
func Ease(t float64) float64 { return t * t * (3 - 2*t) }

// Phase returns how far t has come through the stretch from start to end, from 0 to 1.
func Phase(t, start, end float64) float64 { return max(0, min(1, (t-start)/(end-start))) }

// begin starts the animation of a new position, or jumps to it.
func (s *Stage) begin(animate bool) {
	s.started = s.Now()
	s.pace = GlideTime
	s.byHand = s.submitting
	s.selected = NoSpot
	s.dragging = false
	s.dropped = s.dropping
	s.nudged = NoSpot
	if !animate {
		s.pace = 0
	}
}

// SetPace changes how long the move just shown takes. An undo stays quick.
func (s *Stage) SetPace(pace time.Duration) {
	if s.pace > 0 && !s.backward {
		s.pace = pace
	}
}

// Nudge shakes the piece on a spot.
func (s *Stage) Nudge(spot Spot) { s.nudged, s.nudgedAt = spot, s.Now() }

// Offset is how far from its place to draw the piece on a spot, as it is dragged or nudged.
func (s *Stage) Offset(spot Spot) paint.Point {
	const shakes, reach = 3, 7
	if dragged, offset := s.Dragged(); dragged == spot {
		return offset
	}
	if spot != s.nudged {
		return paint.Point{}
	}
	t := s.Progress(s.nudgedAt, nudgeTime)
	return paint.Pt(math.Sin(t*shakes*2*math.Pi)*reach*(1-t), 0)
}

// ByHand reports whether the last move was made in this scene, and not by the computer or a redo.
func (s *Stage) ByHand() bool { return s.byHand }

// Dropped says how far the piece of the last move had been dragged when it was let go.
func (s *Stage) Dropped() (offset paint.Point, dragged bool) {
	if s.dropped == NoSpot {
		return paint.Point{}, false
	}
	return s.dropOffset, true
}

// Travel is where to draw a piece at the fraction t of its way between two
// areas. A piece that was dragged starts from where it was let go.
func (s *Stage) Travel(from, to paint.Rect, t float64) paint.Rect {
	offset, _ := s.Dropped()
	return paint.Around(from.Center().Add(offset).Toward(to.Center(), t), to.W, to.H)
}

// Glide returns where to draw a thing that belongs at a place. When the place
// changes the thing glides there, whatever else is moving. Each thing has its own id.
func (s *Stage) Glide(id int, place paint.Point) paint.Point {
	return s.glideBy(Ease, id, place, GlideTime)
}

// GlideEvenly is Glide at a given pace and with no easing, so that one move can run on into the next.
func (s *Stage) GlideEvenly(id int, place paint.Point, pace time.Duration) paint.Point {
	return s.glideBy(func(t float64) float64 { return t }, id, place, pace)
}

func (s *Stage) glideBy(curve func(float64) float64, id int, place paint.Point, pace time.Duration) paint.Point {
	now := func(g glide) paint.Point { return g.from.Toward(g.to, curve(s.Progress(g.started, pace))) }
	g, known := s.glides[id]
	if !known {
		s.Put(id, place)
		return place
	}
	if g.to != place {
		g = glide{now(g), place, s.Now()}
		s.glides[id] = g
	}
	return now(g)
}

// Put sets a gliding thing down at once, as when it is being dragged.
func (s *Stage) Put(id int, place paint.Point) {
	if s.glides == nil {
		s.glides = map[int]glide{}
	}
	s.glides[id] = glide{from: place, to: place}
}
