package picnic

import (
	"context"
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

const (
	// graceNodes, a few milliseconds' worth, find a first win on any level that comes with the game.
	graceNodes = 30_000
	// ampleWidth is the beam beyond which a win is hardly ever bettered.
	ampleWidth = 256
	// calmWidth is ample in a calm game, where the quickest win is only a start.
	calmWidth = 16
	// mostWords bounds the width of the beam times the baskets and the size of a region, and so the memory.
	mostWords = 1 << 20

	// haulWords is what a haul counts for beside its regions.
	haulWords = 8

	never moment = math.MaxInt32
)

// advise finds some win at once, and then quicker ones with wider and wider beams.
// In a calm game it then trades time for steps.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := pacing.NewMeter(ctx, budget.Nodes)
	meter.Grace = graceNodes
	s := newSearch(rules.Of[position](state), game.StepsPerTick, budget.Steps, meter)
	complete := s.run(1)
	if s.best == nil && !complete {
		s.stroll(budget.Steps)
	}
	if s.best != nil {
		meter.Grace = 0
	} else if !complete {
		complete = s.outOfReach()
	}
	ample := ampleWidth
	if s.start.calm {
		ample = calmWidth
	}
	widest := mostWords / len(s.baskets) / (len(s.grass) + haulWords)
	for width := 4; !complete && !meter.Spent() && width <= widest && (s.best == nil || width <= ample); width *= 4 {
		s.measureTours()
		complete = s.run(width)
	}
	if s.start.calm && s.best != nil {
		s.saveSteps()
	}
	return pacing.Advice(state, s.best, complete, meter)
}

// search looks for the quickest way to the baskets that are left.
type search struct {
	*forecast
	start   position
	first   moment        // the start's
	baskets []grid.Square // those that are left at the start
	meter   *pacing.Meter
	tours   *tours // nil until measured, and if there are too many baskets

	best    []rules.Move
	bestEnd moment // when best wins, or never
}

// newSearch starts from a position in which some steps were made since the last tick.
func newSearch(start position, pace, made int, meter *pacing.Meter) *search {
	f := newForecast(start.forest, start.forest.rangers, pace)
	return &search{forecast: f, start: start, first: f.momentAt(start.ticks, made), baskets: start.basketsLeft(), meter: meter, bestEnd: never}
}

// unwatched is a position with the rangers gone.
func unwatched(p position) position {
	empty := *p.forest
	empty.rangers = nil
	p.forest = &empty
	return p
}

// stroll tries the very search that a generated level has passed, in case the narrowest beam has run into a trap.
func (s *search) stroll(made int) {
	s.meter.Grace = s.meter.Nodes + nodesToATrial
	slow := newSearch(s.start, strollPace, made, s.meter)
	slow.run(1)
	if slow.best != nil {
		ticks := int(slow.bestEnd) / (strollPace + 1)
		steps := int(slow.bestEnd) % (strollPace + 1)
		s.best, s.bestEnd = slow.best, s.momentAt(ticks, steps)
	}
}

// measureTours is put off until the narrowest beam has run, since a first win must come at once.
func (s *search) measureTours() {
	if s.tours == nil && len(s.baskets) <= mostToured {
		s.tours = newTours(s.start.forest, s.baskets, s.meter)
	}
}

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
		if f.repeats(now) {
			reach.sift(seen) // from a square that he was on a whole period ago, nothing new can follow
		}
	}
	return true
}

// retrace returns the moves by which the bear is on a square at a moment, with the baskets of a haul.
func (s *search) retrace(h *haul, at grid.Square, now moment) []rules.Move {
	var line []rules.Move // from the end backward
	for heading := grid.North; h != nil; {
		since, reaches := s.replay(h, now)
		for ; now > since; now-- {
			before := reaches[now-1-since]
			if s.ticked(now) {
				line = append(line, rules.Tick)
			} else if !before.has(at) {
				from, d, stepped := s.stepInto(at, before, heading)
				if !stepped { // he came here from a smaller haul, by this very basket
					break
				}
				line = append(line, rules.Move(d))
				at = from
				heading = d
			}
		}
		h = h.pickups[slices.IndexFunc(h.pickups, func(p pickup) bool { return p.when == now && p.where == at })].from
	}
	slices.Reverse(line)
	return s.trimmed(line)
}

// replay works out again the squares that a haul could reach, at each moment from its first until a given one.
func (s *search) replay(h *haul, until moment) (since moment, reaches []region) {
	reach := newRegion(s.Grid)
	pickups := h.pickups
	since = pickups[0].when
	for now := since; now < until; now++ {
		s.advance(reach, now)
		for ; len(pickups) > 0 && pickups[0].when == now; pickups = pickups[1:] {
			reach.add(pickups[0].where)
		}
		reaches = append(reaches, slices.Clone(reach))
	}
	return since, reaches
}

// stepInto finds a step from a region onto a square. It keeps to a heading if it can, since turns are hard on a person.
func (s *search) stepInto(to grid.Square, from region, heading grid.Direction) (grid.Square, grid.Direction, bool) {
	for _, d := range [...]grid.Direction{heading, heading.Right(), heading.Right().Opposite(), heading.Opposite()} {
		if square, ok := s.Step(to, d.Opposite()); ok && from.has(square) {
			return square, d, true
		}
	}
	return to, heading, false
}

// trimmed ends a line where it wins, which may be early, since a narrow beam can walk over a basket without counting it.
func (s *search) trimmed(line []rules.Move) []rules.Move {
	p := s.start
	for i, move := range line {
		p.Apply(move)
		if p.collected == len(p.forest.baskets) {
			return line[:i+1]
		}
	}
	return line
}
