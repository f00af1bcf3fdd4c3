package workbench

import (
	"time"

	"parlour/game/workshop"
)

// The range of a Playback's pace.
const (
	SlowestPace = 1
	FastestPace = 10
	usualPace   = 4
)

// statementMilliseconds is how long a statement is shown at each pace, from the slowest.
var statementMilliseconds = [FastestPace]int{900, 500, 280, 160, 90, 50, 28, 14, 5, 1}

// frameTime is the least time between two moments that are shown. Those that come sooner are passed over.
const frameTime = time.Second / 60

// statementTime is how long a statement is shown at the present pace.
func (p *Playback) statementTime() time.Duration {
	milliseconds := statementMilliseconds[p.Pace-SlowestPace]
	return time.Duration(milliseconds) * time.Millisecond
}

// Play moves on by itself from the present moment, until the end or a pause.
func (p *Playback) Play() {
	p.Pause()
	p.playing = true
	if p.run != nil && !p.fetching.Running() {
		p.planNext()
	}
}

// Pause stays at the present moment.
func (p *Playback) Pause() {
	p.playing = false
	if p.timer != nil {
		p.timer.Stop()
	}
}

// planNext sets the timer for the next moment to show. A run that waits for input goes on playing once it has it.
func (p *Playback) planNext() {
	if p.shown == p.run.Last {
		p.playing = p.run.Outcome == workshop.Waiting
		return
	}
	next, wait := p.nextToShow()
	p.timer = p.loop.After(max(wait, frameTime), func() { p.show(next) })
}

// nextToShow returns the number of the next moment to show, and how long it takes to come to it.
func (p *Playback) nextToShow() (next int, wait time.Duration) {
	if p.run.World == nil && !p.run.Sleeps { // there is nothing to watch
		return p.run.Last, 0
	}
	for next = p.shown; next < p.run.Last && wait < frameTime; next++ {
		moment, isAtHand := p.run.Peek(next + 1)
		if moment.Slept > 0 && next > p.shown {
			break // what came before a sleep is shown during it
		}
		wait += moment.Slept
		if moment.World != nil || p.moment.World != nil {
			wait += p.statementTime()
		}
		if !isAtHand {
			return next + 1, wait
		}
	}
	return next, wait
}
