package match

import (
	"time"

	"parlour/game"
)

// clock keeps the time of a game against the clock. Play.Elapsed holds it while it stands.
type clock struct {
	running  bool
	zero     time.Time     // when the game would have begun, had the clock never stood
	lastTick time.Duration // in playing time, so that pausing cannot put a tick off
}

// Timed reports whether the game is played against the clock, and is not calm.
func (m *Match) Timed() bool { return m.Play.Timed() }

func (m *Match) calm() bool { return calm(m.Play) }

func calm(play *game.Playthrough) bool {
	return play.Code.Values[game.Speed] != "" && game.TickInterval(play.Code) == 0
}

func (m *Match) tickInterval() time.Duration { return game.TickInterval(m.Play.Code) }

// Running reports whether time is passing.
func (m *Match) Running() bool { return m.clock.running }

// Elapsed is the playing time so far.
func (m *Match) Elapsed() time.Duration {
	if m.clock.running {
		return m.loop.Now().Sub(m.clock.zero)
	}
	return m.Play.Elapsed
}

// Snapshot returns the playthrough as it is now, for another goroutine to read.
func (m *Match) Snapshot() *game.Playthrough {
	m.Play.Elapsed = m.Elapsed()
	return m.Play.Snapshot()
}

// startClock reports whether the clock stood and now runs.
func (m *Match) startClock() bool {
	if m.clock.running || !m.Timed() || m.Over() {
		return false
	}
	m.clock.running, m.clock.zero = true, m.loop.Now().Add(-m.Play.Elapsed)
	if m.Play.Elapsed-m.clock.lastTick > m.tickInterval() {
		m.clock.lastTick = m.Play.Elapsed
	}
	return true
}

func (m *Match) stopClock() {
	m.Play.Elapsed = m.Elapsed()
	m.clock.running = false
}

func (m *Match) scheduleTick() {
	due := m.clock.lastTick + m.tickInterval()
	m.next = m.loop.After(due-m.Elapsed(), func() {
		// Late by a little, the beat is kept. After a stall it starts anew, with no burst of ticks.
		if m.clock.lastTick = due; m.Elapsed()-due > m.tickInterval()/2 {
			m.clock.lastTick = m.Elapsed()
		}
		_ = m.play(game.Tick) // a tick is always legal
	})
}

// allowFor moves a standing clock on by the time that a person takes over a move, as par reckons it.
func (m *Match) allowFor(move game.Move) {
	switch {
	case !m.Timed():
	case move == game.Tick:
		m.Play.Elapsed = max(m.Play.Elapsed, m.clock.lastTick+m.tickInterval())
		m.clock.lastTick = m.Play.Elapsed
	case m.Play.Place() > 0:
		m.Play.Elapsed += game.StepInterval
	}
}
