package picnic

import (
	"context"

	"parlour/game"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

// The solver has a file for each of its ideas. They are best read in this order:
//
//	solver_region.go    a set of squares, as bits
//	solver_spread.go    one step from every square of a set at once
//	solver_forecast.go  time, and where the rangers look at each moment
//	solver_search.go    the start of a search, and its best win so far
//	solver_dash.go      any win at once, by always making for the nearest basket
//	solver_ripple.go    the distances that a dash steers by
//	solver_haul.go      the baskets collected, with everywhere that the bear can be by then
//	solver_beam.go      following the most promising hauls to a win
//	solver_tours.go     judging a haul by the walk that it still needs
//	solver_retrace.go   turning a win into moves
//	solver_proof.go     proving that there is no win
//	solver_calm.go      fewer steps, where waiting is free
//	solver_errand.go    the fewest steps to the baskets in a given order
//
// This file says when each is used.

const (
	// A dash may spend dashNodes whatever the budget, and dashNodesToASquare more for each square of the forest.
	dashNodes          = 10_000
	dashNodesToASquare = 5
	// graceNodes, a few milliseconds' worth, let a beam find a first win where the dash has failed.
	graceNodes = 30_000
	// widening is how many times wider each beam is than the one before.
	widening = 4
	// ampleWidth is the beam beyond which a win is hardly ever bettered.
	ampleWidth = 256
	// calmWidth is ample in a calm game, where the quickest win is only a start.
	calmWidth = 16
	// mostWords bounds the memory of a beam, in words of 64 bits.
	mostWords = 1 << 20
	// haulWords is what a haul takes beside its regions.
	haulWords = 8
)

// advise finds some win at once, and then quicker ones with wider and wider beams.
// In a calm game it then trades time for steps.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := pacing.NewMeter(ctx, budget.Nodes)
	s := newSearch(rules.Of[position](state), game.StepsPerTick, budget.Steps, meter)

	meter.Grace = dashNodes + dashNodesToASquare*int(s.Count())
	s.runDash()
	meter.Grace = 0
	if s.best == nil {
		meter.Grace = meter.Nodes + graceNodes
	}
	complete := s.runBeam(1)
	if s.best == nil && !complete {
		s.stroll(budget.Steps)
	}
	if s.best != nil {
		meter.Grace = 0
	} else if !complete {
		complete = s.outOfReach()
	}
	for width := widening; !complete && s.worthTrying(width); width *= widening {
		s.measureTours()
		complete = s.runBeam(width)
	}
	if s.start.calm && s.best != nil {
		s.saveSteps()
	}
	return pacing.Advice(state, s.best, complete, meter)
}

// worthTrying reports whether there is time, memory and need for a beam of that width.
func (s *search) worthTrying(width int) bool {
	widest := mostWords / len(s.baskets) / (len(s.grass) + haulWords)
	switch {
	case s.meter.Spent() || width > widest:
		return false
	case s.best == nil:
		return true
	case s.start.calm:
		return width <= calmWidth
	}
	return width <= ampleWidth
}

// stroll tries the very search that a generated level has passed, in case the narrowest beam has run into a trap.
func (s *search) stroll(stepsMade int) {
	s.meter.Grace = s.meter.Nodes + nodesToATrial
	slow := newSearch(s.start, strollPace, stepsMade, s.meter)
	slow.runBeam(1)
	if slow.best != nil {
		s.best = slow.best
		s.bestEnd = s.momentAt(slow.ticksAt(slow.bestEnd), slow.stepsAt(slow.bestEnd))
	}
}
