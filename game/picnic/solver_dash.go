package picnic

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/pacing"
	"parlour/game/internal/rules"
)

const (
	// haste is how many moments a leg will spend to come one step nearer to its basket.
	haste = 3
	// A leg is given up after legPatience visits, and patienceForAStep more for each step of its length.
	legPatience      = 3000
	patienceForAStep = 8
)

// spot is the bear's square at a moment.
type spot struct {
	where grid.Square
	when  moment
}

// visit is a spot that the search for a leg has come to.
type visit struct {
	spot
	before int // the number of the visit that led here
}

// legResult is how the search for a leg ended.
type legResult uint8

const (
	arrived legResult = iota
	trapped           // the bear is seen, whatever he does
	gaveUp
)

// dash is a search for any win at all, in which the bear always makes for the nearest basket.
// It looks only near his way, so its work grows with the length of the walk and not with the forest.
type dash struct {
	*search
	left   region        // the baskets still to be collected
	trail  []spot        // the way so far, with a spot for every moment
	legs   []int         // where in trail each leg starts. A leg is the way to one more basket
	doomed map[spot]bool // spots from which the bear is trapped
	ripple *ripple

	// These belong to the leg that is being searched.
	visits  []visit
	visited map[spot]bool
	queue   pacing.Queue
}

// runDash makes a dash the best win, if it comes through.
func (s *search) runDash() {
	d := &dash{
		search:  s,
		left:    newRegion(s.Grid),
		trail:   []spot{{s.start.bear, s.first}},
		doomed:  map[spot]bool{},
		ripple:  newRipple(s.start.forest),
		visited: map[spot]bool{},
	}
	for _, basket := range s.baskets {
		d.left.add(basket)
	}
	for len(d.legs) < len(s.baskets) {
		result := d.addLeg()
		if result == gaveUp || (result == trapped && len(d.legs) == 0) {
			return
		}
		if result == trapped {
			d.takeBackLeg()
		}
	}
	s.best = d.line()
	// A dash dodges to and fro where it could wait, so it gives way to any win that is just as quick.
	s.bestEnd = d.here().when + 1
}

func (d *dash) here() spot { return d.trail[len(d.trail)-1] }

// addLeg walks on to a basket, trying first the spots that are nearest to the nearest one.
func (d *dash) addLeg() legResult {
	if !d.aim() {
		return gaveUp
	}
	patience := legPatience + patienceForAStep*d.ripple.stepsTo(d.here().where)
	d.visit(d.here(), -1)
	for tried := 0; len(d.queue) > 0; tried++ {
		if tried > patience || !d.meter.Spend(1) {
			return gaveUp
		}
		_, number := d.queue.Pop()
		if d.left.has(d.visits[number].where) {
			d.keepLeg(number)
			return arrived
		}
		d.goOn(number)
	}
	for _, v := range d.visits {
		d.doomed[v.spot] = true
	}
	return trapped
}

// aim forgets the last leg's search, and centres the ripple on the nearest basket.
// It reports whether the meter allows that.
func (d *dash) aim() bool {
	for _, v := range d.visits {
		delete(d.visited, v.spot)
	}
	d.visits = d.visits[:0]
	d.queue = d.queue[:0]

	effort := d.ripple.effort()
	d.ripple.restart(d.here().where)
	basket := d.ripple.nearest(d.left)
	effort += d.ripple.effort()
	d.ripple.restart(basket)
	return d.meter.Spend(effort)
}

// goOn visits the spots that can follow a visit, a moment later.
func (d *dash) goOn(number int) {
	from := d.visits[number].where
	next := d.visits[number].when + 1
	d.visit(spot{from, next}, number)
	if d.isTick(next) {
		return
	}
	for _, way := range grid.Directions {
		to, ok := d.Step(from, way)
		if ok && d.grass.has(to) {
			d.visit(spot{to, next}, number)
		}
	}
}

// visit queues a spot, if it is new and safe.
func (d *dash) visit(at spot, before int) {
	if d.visited[at] || d.doomed[at] || d.start.forest.watcher(at.where, d.ticksAt(at.when)) >= 0 {
		return
	}
	d.visited[at] = true
	rank := int(at.when) + haste*d.ripple.stepsTo(at.where)
	d.queue.Push(rank, len(d.visits))
	d.visits = append(d.visits, visit{at, before})
}

// keepLeg adds the way to a visit to the trail, and collects the basket there.
func (d *dash) keepLeg(last int) {
	start := len(d.trail)
	for number := last; number > 0; number = d.visits[number].before {
		d.trail = append(d.trail, d.visits[number].spot)
	}
	slices.Reverse(d.trail[start:])
	d.legs = append(d.legs, start)
	d.left.remove(d.here().where)
}

// takeBackLeg undoes a leg that has led into a trap. Its end is doomed now, so the next try goes another way.
func (d *dash) takeBackLeg() {
	d.left.add(d.here().where)
	last := len(d.legs) - 1
	d.trail = d.trail[:d.legs[last]]
	d.legs = d.legs[:last]
}

// line returns the moves that follow the trail.
func (d *dash) line() []rules.Move {
	var line []rules.Move
	from := d.start.bear
	for _, at := range d.trail[1:] {
		if d.isTick(at.when) {
			line = append(line, rules.Tick)
		}
		for _, way := range grid.Directions {
			to, ok := d.Step(from, way)
			if ok && to == at.where {
				line = append(line, rules.Move(way))
			}
		}
		from = at.where
	}
	return line
}
