package picnic

import (
	"parlour/game/internal/grid"
)

// moment counts the chances to step and the ticks since the start of a game.
// At a pace of two steps to a tick, every third moment is reached by a tick.
type moment int

// longestPeriod is the most ticks over which the rangers' walks are followed until they repeat.
const longestPeriod = 2520

// forecast knows where the bear is safe at each moment.
type forecast struct {
	grid.Grid
	spreader
	rangers []ranger
	// pace is the most steps between two ticks.
	pace int
	// period is the number of ticks after which all the rangers are back where they were, or 0 if that is too many.
	period int

	grass  region // where there is no tree
	safe   region // the grass that no ranger sees
	safeAt int    // the tick that safe was worked out for
}

func newForecast(f *forest, rangers []ranger, pace int) *forecast {
	period := 1
	for _, r := range rangers {
		period = commonPeriod(period, r)
	}
	return &forecast{
		Grid:     f.Grid,
		spreader: newSpreader(f.Grid),
		rangers:  rangers,
		pace:     pace,
		period:   period,
		grass:    regionOf(f.Grid, f.Open),
		safe:     newRegion(f.Grid),
		safeAt:   -1,
	}
}

// commonPeriod returns the least multiple of a period that suits one more ranger, or 0 if that is too long.
func commonPeriod(period int, r ranger) int {
	for common := period; common > 0 && common <= longestPeriod; common += period {
		if common%r.period() == 0 {
			return common
		}
	}
	return 0
}

// momentAt is the moment after some ticks and some steps since the last.
func (f *forecast) momentAt(ticks, steps int) moment {
	return moment(ticks*(f.pace+1) + min(steps, f.pace))
}

// ticksAt is how many ticks have passed at a moment.
func (f *forecast) ticksAt(now moment) int { return int(now) / (f.pace + 1) }

// stepsAt is how many chances to step have passed since the last tick.
func (f *forecast) stepsAt(now moment) int { return int(now) % (f.pace + 1) }

// isTick reports whether a moment is reached by a tick, and not by a chance to step.
func (f *forecast) isTick(now moment) bool { return f.stepsAt(now) == 0 }

// startsPeriod reports whether a moment starts a period.
func (f *forecast) startsPeriod(now moment) bool {
	return f.period > 0 && int(now)%(f.period*(f.pace+1)) == 0
}

// momentsFor is the fewest moments in which that many steps can be made.
func (f *forecast) momentsFor(steps int) moment {
	ticksBetween := max(0, steps-1) / f.pace
	return moment(steps + ticksBetween)
}

// advance turns the squares that the bear can be on just before a moment into those at that moment.
func (f *forecast) advance(r region, now moment) {
	f.look(now)
	if f.isTick(now) {
		r.keep(f.safe)
	} else {
		f.spread(r, f.safe)
	}
}

// look works out the grass that no ranger sees at a moment.
func (f *forecast) look(now moment) {
	ticks := f.ticksAt(now)
	if ticks == f.safeAt {
		return
	}
	f.safeAt = ticks
	copy(f.safe, f.grass)
	for _, r := range f.rangers {
		at, _ := r.after(ticks)
		x, y := f.XY(at)
		left := max(0, x-sightRange)
		right := min(f.Width-1, x+sightRange)
		for row := max(0, y-sightRange); row <= min(f.Height-1, y+sightRange); row++ {
			f.safe.removeRun(f.At(left, row), right-left+1)
		}
	}
}

// effort is what one moment counts for in a budget, if that many regions are advanced through it.
func (f *forecast) effort(regions int) int {
	const (
		wordsToANode   = 16
		rangersToANode = 8
	)
	return regions*(1+len(f.safe)/wordsToANode) + len(f.rangers)/rangersToANode
}
