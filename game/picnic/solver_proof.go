package picnic

import "slices"

// outOfReach reports whether it is proved that some basket can never be
// reached. It leaves out the rangers who would make the period too long: what
// cannot be done without them cannot be done with them.
func (s *search) outOfReach() bool {
	f := newForecast(s.start.forest, regulars(s.rangers), s.pace)
	reach := newRegion(f.Grid)
	seen := newRegion(f.Grid)
	unreached := regionOf(f.Grid, s.start.basketOn)
	reach.add(s.start.bear)
	for now := s.first + 1; !reach.empty(); now++ {
		f.advance(reach, now)
		for square := range reach.shared(unreached) {
			unreached.remove(square)
		}
		if unreached.empty() || !s.meter.Spend(f.effort(1)) {
			return false
		}
		if f.startsPeriod(now) {
			reach.keepNew(seen) // nothing new can follow from a square that he was on a whole period ago
		}
	}
	return true
}

// regulars picks as many rangers as have a common period, those with the shortest beats first.
func regulars(rangers []ranger) []ranger {
	period := 1
	sorted := slices.SortedStableFunc(slices.Values(rangers), func(a, b ranger) int { return a.period() - b.period() })
	var picked []ranger
	for _, r := range sorted {
		common := commonPeriod(period, r)
		if common > 0 {
			picked = append(picked, r)
			period = common
		}
	}
	return picked
}
