package picnic

import (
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
	tour  int    // the fewest steps that could join those baskets
	end   moment // the soonest that they could all be collected
	// next holds the haul that each basket leads to, or nil where that was turned down.
	next map[grid.Square]*haul
}

func (s *search) newProspect(left region) *prospect {
	return &prospect{
		reach: newRegion(s.Grid),
		seen:  newRegion(s.Grid),
		left:  left,
		next:  map[grid.Square]*haul{},
	}
}

// enter adds a way into a haul, unless the haul has left the beam or the bear can already be on that square.
func (h *haul) enter(p pickup) {
	if h.prospect != nil && !h.reach.has(p.where) {
		h.reach.add(p.where)
		h.pickups = append(h.pickups, p)
	}
}

// cameFrom returns the smaller haul from which the bear entered this one, on a square at a moment.
func (h *haul) cameFrom(where grid.Square, when moment) *haul {
	index := slices.IndexFunc(h.pickups, func(p pickup) bool { return p.where == where && p.when == when })
	return h.pickups[index].from
}
