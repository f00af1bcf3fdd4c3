package picnic

import (
	"maps"
	"slices"

	"parlour/game/internal/grid"
)

// beam is one run of a search. It follows, moment by moment, the most promising hauls of the few largest sizes.
type beam struct {
	*search
	width int
	// sizes holds the hauls by their number of baskets. Those below smallest were dropped.
	sizes    [][]*haul
	smallest int
	// exact says that nothing has been dropped that might have led to a quicker win.
	exact bool
}

// runBeam looks for a win quicker than the best so far, keeping that many hauls of each size.
// It reports whether it has proved that none is quicker than the best after it.
func (s *search) runBeam(width int) bool {
	b := s.newBeam(width)
	// The rangers may take ages to repeat, so a run that collects nothing more for a long time is given up.
	const patienceForAHaul = 100
	patience := moment(2*int(s.Count()) + patienceForAHaul*width)
	giveUpAt := s.first + patience
	for now := s.first + 1; now < s.bestEnd; now++ {
		alive := b.advanceAll(now)
		if alive == 0 {
			break
		}
		if now > giveUpAt || !s.meter.Spend(s.effort(alive)) {
			return false
		}
		sizesBefore := len(b.sizes)
		b.collect(now)
		if len(b.sizes) > sizesBefore {
			giveUpAt = now + patience
		}
	}
	return b.exact
}

// newBeam starts with one haul, which has collected nothing yet.
func (s *search) newBeam(width int) *beam {
	start := &haul{prospect: s.newProspect(regionOf(s.Grid, s.start.basketOn))}
	start.enter(pickup{where: s.start.bear, when: s.first})
	return &beam{search: s, width: width, sizes: [][]*haul{{start}}, exact: true}
}

// advanceAll brings every haul to a moment, and counts those that are still worth following.
func (b *beam) advanceAll(now moment) (alive int) {
	b.dropStragglers()
	for size := b.smallest; size < len(b.sizes); size++ {
		crowded := size > b.smallest && len(b.sizes[size]) == b.width
		for _, h := range b.sizes[size] {
			if now+b.momentsFor(h.tour) >= b.bestEnd { // too late to be quicker
				clear(h.reach)
				continue
			}
			b.advance(h.reach, now)
			if b.startsPeriod(now) {
				h.reach.keepNew(h.seen)
			}
			if !h.reach.empty() {
				alive++
			} else if crowded && h.end != never {
				h.end = never // so that it is the first to lose its place
				b.reconsider(size - 1)
			}
		}
	}
	return alive
}

// dropStragglers gives up the hauls that lag far behind the largest. A wider beam bears with them for longer.
func (b *beam) dropStragglers() {
	mostSizes := b.width + 2
	for len(b.sizes)-b.smallest > mostSizes {
		for _, h := range b.sizes[b.smallest] {
			b.drop(h)
		}
		b.sizes[b.smallest] = nil
		b.smallest++
	}
}

// reconsider lets the hauls of a size offer again what was turned down, since one that kept it out has come to nothing.
func (b *beam) reconsider(size int) {
	for _, h := range b.sizes[size] {
		maps.DeleteFunc(h.next, func(_ grid.Square, next *haul) bool { return next == nil })
	}
}

func (b *beam) drop(h *haul) {
	h.prospect = nil
	b.exact = false
}

// collect takes each basket that a haul has reached. Larger hauls go first, so that none is dropped while it is in use.
func (b *beam) collect(now moment) {
	if b.isTick(now) {
		return
	}
	for size := len(b.sizes) - 1; size >= b.smallest; size-- {
		for _, h := range b.sizes[size] {
			for basket := range h.reach.shared(h.left) {
				if size == len(b.baskets)-1 {
					b.win(h, basket, now)
					return
				}
				b.pickUp(size+1, pickup{from: h, where: basket, when: now})
			}
		}
	}
}

// win makes it the best that a haul takes the last basket, unless the time runs out while its moves are worked out.
func (b *beam) win(h *haul, basket grid.Square, now moment) {
	line := b.retrace(h, basket, now)
	if line == nil {
		b.exact = false
		return
	}
	b.best = line
	b.bestEnd = now
}

// pickUp takes the bear into the haul of that size that one more basket leads to, if the beam has room for it.
func (b *beam) pickUp(size int, p pickup) {
	next, known := p.from.next[p.where]
	if !known {
		next = b.admit(size, p)
		p.from.next[p.where] = next
	}
	if next != nil {
		next.enter(p)
	}
}

// admit returns the haul that a pickup leads to, or nil if it promises too little.
func (b *beam) admit(size int, p pickup) *haul {
	if size == len(b.sizes) {
		b.sizes = append(b.sizes, nil)
	}
	const haulsToANode = 16
	effort := b.effort(1) + b.tours.effort(len(b.baskets)-size) + len(b.sizes[size])/haulsToANode
	if !b.meter.Spend(effort) {
		b.exact = false
		return nil
	}
	left := slices.Clone(p.from.left)
	left.remove(p.where)
	tour, approach := b.tours.bound(p.where, left)
	end := p.when + b.momentsFor(approach+tour)
	if end >= b.bestEnd {
		return nil
	}
	return b.findRoom(size, left, tour, end)
}

// findRoom returns the haul that has those baskets left: one in the beam, or a new one.
// In a full beam a new one takes the place of the worst, and is nil if it is no better.
func (b *beam) findRoom(size int, left region, tour int, end moment) *haul {
	hauls := b.sizes[size]
	worst := 0
	for i, h := range hauls {
		if h.tour == tour && slices.Equal(h.left, left) {
			h.end = min(h.end, end)
			return h
		}
		if h.end > hauls[worst].end {
			worst = i
		}
	}
	if len(hauls) == b.width && hauls[worst].end <= end {
		b.exact = false
		return nil
	}
	h := &haul{prospect: b.newProspect(left)}
	h.tour = tour
	h.end = end
	if len(hauls) < b.width {
		b.sizes[size] = append(hauls, h)
	} else {
		b.drop(hauls[worst])
		hauls[worst] = h
	}
	return h
}
