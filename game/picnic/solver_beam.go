package picnic

import (
	"maps"
	"slices"

	"parlour/game/internal/grid"
)

// haul is a set of collected baskets, with all the squares that the bear can
// be on by now with that set. So a search need only choose the order of the
// baskets: every way of walking and waiting between them is tried at once.
type haul struct {
	pickups   []pickup // in order of time
	*prospect          // nil once the haul has left the beam
}

// pickup is a way into a haul: the bear takes one more basket. The start is a pickup from nil.
type pickup struct {
	from  *haul
	where grid.Square
	when  moment
}

// prospect is the part of a haul that is needed only to search on from it.
type prospect struct {
	reach region
	seen  region // what reach has been at the start of each period
	left  region // the baskets still to be collected
	// tour is the fewest steps that could join the baskets that are left, and end the first moment at which that could be done.
	tour int
	end  moment
	// next holds the haul that each basket leads to, or nil where that was turned down.
	next map[grid.Square]*haul
}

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

// run looks for a win quicker than the best so far, keeping that many hauls of
// each size. It reports whether it has proved that none is quicker than the best after it.
func (s *search) run(width int) bool {
	start := &haul{[]pickup{{nil, s.start.bear, s.first}}, s.newProspect(regionOf(s.Grid, s.start.basketOn))}
	start.reach.add(s.start.bear)
	b := &beam{search: s, width: width, sizes: [][]*haul{{start}}, exact: true}
	// The rangers may take ages to repeat, so a run that gets no further is given up.
	patience := moment(2*int(s.Count()) + 100*width)
	for now, last := s.first+1, s.first+patience; now < s.bestEnd; now++ {
		alive := b.advanceAll(now)
		sizes := len(b.sizes)
		if alive == 0 {
			break
		}
		if now > last || !s.meter.Spend(s.effort(alive)) {
			return false
		}
		b.collect(now)
		if len(b.sizes) > sizes {
			last = now + patience
		}
	}
	return b.exact
}

func (s *search) newProspect(left region) *prospect {
	return &prospect{reach: newRegion(s.Grid), seen: newRegion(s.Grid), left: left, next: map[grid.Square]*haul{}}
}

// advanceAll brings every haul to a moment, and counts those that are still worth following.
func (b *beam) advanceAll(now moment) (alive int) {
	// Hauls that lag far behind the largest are given up. A wider beam bears with them for longer.
	for ; len(b.sizes)-b.smallest > b.width+2; b.smallest++ {
		for _, h := range b.sizes[b.smallest] {
			b.drop(h)
		}
		b.sizes[b.smallest] = nil
	}
	for size := b.smallest; size < len(b.sizes); size++ {
		for _, h := range b.sizes[size] {
			if now+b.needed(h.tour) >= b.bestEnd {
				clear(h.reach)
				continue
			}
			b.advance(h.reach, now)
			if b.repeats(now) {
				h.reach.sift(h.seen)
			}
			if !h.reach.empty() {
				alive++
			} else if h.end != never && size > b.smallest && len(b.sizes[size]) == b.width {
				h.end = never // so that it is the first to lose its place
				b.reconsider(size - 1)
			}
		}
	}
	return alive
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
	if b.ticked(now) {
		return
	}
	for size := len(b.sizes) - 1; size >= b.smallest; size-- {
		for _, h := range b.sizes[size] {
			for basket := range h.reach.shared(h.left) {
				if size == len(b.baskets)-1 {
					b.best = b.retrace(h, basket, now)
					b.bestEnd = now
					return
				}
				next, known := h.next[basket]
				if !known {
					next = b.admit(size+1, pickup{h, basket, now})
					h.next[basket] = next
				}
				if next != nil && next.prospect != nil && !next.reach.has(basket) {
					next.reach.add(basket)
					next.pickups = append(next.pickups, pickup{h, basket, now})
				}
			}
		}
	}
}

// admit returns the haul that a pickup leads to, or nil if it promises too little.
func (b *beam) admit(size int, p pickup) *haul {
	if size == len(b.sizes) {
		b.sizes = append(b.sizes, nil)
	}
	hauls := b.sizes[size]
	if !b.meter.Spend(b.effort(1) + b.tours.effort(len(b.baskets)-size) + len(hauls)/16) {
		b.exact = false
		return nil
	}
	left := slices.Clone(p.from.left)
	left.remove(p.where)
	tour, approach := b.tours.bound(p.where, left)
	end := p.when + b.needed(approach+tour)
	if end >= b.bestEnd {
		return nil
	}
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
