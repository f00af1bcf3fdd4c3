package picnic

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// mostDawdling is how many times as long as the quickest win one with fewer steps may take.
const mostDawdling = 4

// errand is a search for the fewest steps to the baskets in one order.
type errand struct {
	*search
	order    []grid.Square
	toBasket [][]int // for each leg, the steps from every square to its basket
	beyond   []int   // for each leg, the steps from its basket to the last one

	most    int      // steps that a win may have
	walkers []walker // at the moment that is being worked out
	places  []int32  // by leg and square, one more than the place in walkers
	winner  *footprint
}

// walker is the bear on one square and leg, by the fewest steps that bring him there by now.
// A leg is the way from one basket to the next.
type walker struct {
	leg, steps int
	at         grid.Square
	last       *footprint
}

// footprint is a step, and those before it.
type footprint struct {
	before *footprint
	when   moment
	way    grid.Direction
}

// errandOf takes the baskets in the order in which a line collects them.
// It returns nil if the meter runs out.
func (s *search) errandOf(line []rules.Move) *errand {
	e := &errand{search: s}
	p := s.start
	for _, move := range line {
		had := p.collected
		p.Apply(move)
		if p.collected > had {
			if !s.meter.Spend(p.forest.distancesEffort()) {
				return nil
			}
			e.order = append(e.order, p.bear)
			e.toBasket = append(e.toBasket, s.Distances(p.bear, p.forest.Open))
		}
	}
	e.beyond = make([]int, len(e.order))
	for leg := len(e.order) - 2; leg >= 0; leg-- {
		e.beyond[leg] = e.stepsAhead(leg+1, e.order[leg])
	}
	e.places = make([]int32, len(e.order)*int(s.Count()))
	return e
}

// stepsAhead is the fewest steps that are left from a square on a leg, were there no rangers.
func (e *errand) stepsAhead(leg int, at grid.Square) int { return e.toBasket[leg][at] + e.beyond[leg] }

// place is the entry of places for a walker's leg and square.
func (e *errand) place(w walker) *int32 { return &e.places[w.leg*int(e.Count())+int(w.at)] }

// run makes the best a win of at most that many steps, and reports whether it found one.
func (e *errand) run(most int) bool {
	e.most = most
	e.winner = nil
	before := []walker{{at: e.start.bear}}
	latest := e.first + mostDawdling*(e.bestEnd-e.first)
	for now := e.first + 1; len(before) > 0 && now <= latest; now++ {
		if !e.meter.Spend(e.effort(0) + len(before)/2 + 1) {
			break
		}
		e.look(now)
		for _, w := range before {
			e.offer(w, now, rules.Tick)
		}
		if !e.isTick(now) {
			e.stepAll(before, now)
		}
		for _, w := range e.walkers {
			*e.place(w) = 0
		}
		before, e.walkers = e.walkers, before
		e.walkers = e.walkers[:0]
	}
	if e.winner != nil {
		e.best = e.lineTo(e.winner)
	}
	return e.winner != nil
}

// stepAll offers each step that some walkers can make.
func (e *errand) stepAll(walkers []walker, now moment) {
	for _, w := range walkers {
		for _, d := range grid.Directions {
			to, ok := e.Step(w.at, d)
			if ok {
				e.offer(walker{leg: w.leg, steps: w.steps + 1, at: to, last: w.last}, now, rules.Move(d))
			}
		}
	}
}

// offer keeps a walker who has just made a move, unless he is seen or another got there in as few steps.
// The move Tick stands for standing still.
func (e *errand) offer(w walker, now moment, move rules.Move) {
	if !e.safe.has(w.at) || w.steps+e.stepsAhead(w.leg, w.at) > e.most {
		return
	}
	if w.at == e.order[w.leg] {
		w.leg++
		if w.leg == len(e.order) {
			e.most = w.steps - 1
			e.winner = &footprint{before: w.last, when: now, way: grid.Direction(move)}
			return
		}
	}
	place := e.place(w)
	if *place == 0 {
		e.walkers = append(e.walkers, w)
		*place = int32(len(e.walkers))
	} else if e.walkers[*place-1].steps <= w.steps {
		return
	}
	if move != rules.Tick {
		w.last = &footprint{before: w.last, when: now, way: grid.Direction(move)}
	}
	e.walkers[*place-1] = w
}

// lineTo returns the steps that end in a footprint, with the ticks between them.
func (e *errand) lineTo(last *footprint) []rules.Move {
	var line []rules.Move
	for now := last.when; now > e.first; now-- {
		if e.isTick(now) {
			line = append(line, rules.Tick)
		} else if last != nil && last.when == now {
			line = append(line, rules.Move(last.way))
			last = last.before
		}
	}
	slices.Reverse(line)
	return e.trimmed(line)
}
