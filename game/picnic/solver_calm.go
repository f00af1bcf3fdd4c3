package picnic

import (
	"slices"

	"parlour/game/internal/pacing"
)

// saveSteps looks for a win that waits more and walks less than the best. It
// tries the baskets in that win's order, and in those of a stroll with the rangers and without.
func (s *search) saveSteps() {
	s.measureTours()
	if s.tours == nil {
		return
	}
	errands := []*errand{s.errandOf(s.best)}
	for _, p := range [...]position{s.start, withoutRangers(s.start)} {
		stroll := newSearch(p, strollPace, 0, s.meter)
		stroll.tours = s.tours
		stroll.runBeam(calmWidth)
		if stroll.best != nil {
			errands = append(errands, s.errandOf(stroll.best))
		}
	}
	if s.meter.Spent() { // some errand may be nil
		return
	}
	// Few walks are nearly as short as can be, so those are quickly tried first.
	// An errand is done with once it has won, or has failed with every number of steps that would be a gain.
	for slack := 0; len(errands) > 0; slack = 2*slack + 2 {
		errands = slices.DeleteFunc(errands, func(e *errand) bool {
			toBeat := pacing.CountSteps(s.best)
			most := min(toBeat-1, e.stepsAhead(0, s.start.bear)+slack)
			won := e.run(most)
			return won || most == toBeat-1 || s.meter.Spent()
		})
	}
}
