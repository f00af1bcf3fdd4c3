package window

import (
	"os"
	"time"
)

// stallTime is how long the window must have been away from its input for a hand to have moved on.
const stallTime = 200 * time.Millisecond

// stallWatch tells a tick that comes after a stall from one that comes after a sleep.
type stallWatch struct {
	frameStart time.Time
	slowFrame  bool           // the last one took longer than stallTime
	due        time.Time      // when the next tick was asked for, or zero
	continued  chan os.Signal // gets a signal when the process goes on after being stopped
}

// startFrame reports whether the input of this tick may be old.
func (s *stallWatch) startFrame(now time.Time) (stalled bool) {
	s.frameStart = now
	select {
	case <-s.continued:
		return true
	default:
		return s.slowFrame || !s.due.IsZero() && now.Sub(s.due) > stallTime
	}
}

// endFrame notes how long the frame took, and when the next is due.
func (s *stallWatch) endFrame(now, due time.Time) {
	s.slowFrame = now.Sub(s.frameStart) > stallTime
	s.due = due
}
