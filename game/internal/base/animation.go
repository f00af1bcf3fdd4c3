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
	started    time.Time     // when the last move was shown
	pace       time.Duration // how long it takes; zero if it is not animated
	backward   bool          // it is being taken back
	submitting bool          // the player's own move is with the host now
	moreToCome bool          // and is not the last of its gesture
	byHand     bool          // the last move was the player's own

	nudged   Spot
	nudgedAt time.Time

	dropping   Spot        // where a dragged piece came from, while its move is with the host
	dropped    Spot        // the same, once the move is made
	dropOffset paint.Point // how far the piece had been dragged

	glides map[int]glide // by the id of the thing that glides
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
func (s *Stage) Nudge(spot Spot) {
	s.nudged = spot
	s.nudgedAt = s.Now()
}

// Offset is how far from its place to draw the piece on a spot, as it is dragged or nudged.
func (s *Stage) Offset(spot Spot) paint.Point {
	const (
		shakes = 3
		reach  = 7 // of the first shake; the others die away
	)
	dragged, offset := s.Dragged()
	if dragged == spot {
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
	start := from.Center().Add(offset)
	return paint.Around(start.Toward(to.Center(), t), to.W, to.H)
}

// Remaining is how long the last move will still be animating.
func (s *Stage) Remaining() time.Duration {
	return time.Duration(float64(s.pace) * (1 - s.Progress(s.started, s.pace)))
}
