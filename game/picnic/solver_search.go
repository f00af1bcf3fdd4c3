package picnic

import (
	"math"

	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

// never is later than any moment of a search.
const never moment = math.MaxInt32

// search is what the ways of looking for a win share: where they start, and the best win so far.
type search struct {
	*forecast
	start   position
	first   moment        // the moment of start
	baskets []grid.Square // those that are left at the start
	meter   *pacing.Meter
	tours   *tours // nil until measured, and if there are too many baskets

	best    []rules.Move
	bestEnd moment // a win must come before this to replace best
}

// newSearch starts from a position in which some steps were made since the last tick.
func newSearch(start position, pace, stepsMade int, meter *pacing.Meter) *search {
	forecast := newForecast(start.forest, start.forest.rangers, pace)
	return &search{
		forecast: forecast,
		start:    start,
		first:    forecast.momentAt(start.ticks, stepsMade),
		baskets:  start.basketsLeft(),
		meter:    meter,
		bestEnd:  never,
	}
}

// withoutRangers is the same position in a forest that nobody watches.
func withoutRangers(p position) position {
	empty := *p.forest
	empty.rangers = nil
	p.forest = &empty
	return p
}
