package match

import (
	"time"

	"parlour/game"
)

// clock keeps the time of a game against the clock. While it stands, the playthrough's Elapsed holds the time.
type clock struct {
	running  bool
	zero     time.Time     // when the game would have begun, had the clock never stood
	lastTick time.Duration // in playing time, so that pausing cannot put a tick off
}

// isCalm reports whether a game's enemies step after the player's steps, and not by the clock.
func isCalm(play *game.Playthrough) bool {
	return play.Code.Values[game.Speed] != "" && game.TickInterval(play.Code) == 0
}

func (m *Match) tickInterval() time.Duration { return game.TickInterval(m.play.Code) }

// elapsed is the playing time so far.
func (m *Match) elapsed() time.Duration {
	if m.clock.running {
		return m.loop.Now().Sub(m.clock.zero)
	}
	return m.play.Elapsed
}

// startClock reports whether the clock stood and now runs.
func (m *Match) startClock() bool {
	if m.clock.running || !m.play.Timed() || m.phase == Over {
		return false
	}
	m.clock.running = true
	m.clock.zero = m.loop.Now().Add(-m.play.Elapsed)
	if m.play.Elapsed-m.clock.lastTick > m.tickInterval() {
		m.clock.lastTick = m.play.Elapsed
	}
	return true
}

func (m *Match) stopClock() {
	m.play.Elapsed = m.elapsed()
	m.clock.running = false
}

func (m *Match) scheduleTick() {
	due := m.clock.lastTick + m.tickInterval()
	m.next = m.loop.After(due-m.elapsed(), func() {
		// A tick that is a little late keeps the beat. After a stall the beat starts anew, with no burst of ticks.
		m.clock.lastTick = due
		if m.elapsed()-due > m.tickInterval()/2 {
			m.clock.lastTick = m.elapsed()
		}
		m.makeOwnMove(game.Tick)
	})
}

// allowTimeFor moves a standing clock on by the time that a person takes over a move, as par reckons it.
func (m *Match) allowTimeFor(move game.Move) {
	switch {
	case !m.play.Timed():
	case move == game.Tick:
		m.play.Elapsed = max(m.play.Elapsed, m.clock.lastTick+m.tickInterval())
		m.clock.lastTick = m.play.Elapsed
	case m.play.Place() > 0:
		m.play.Elapsed += game.StepInterval
	}
}
