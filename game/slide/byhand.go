package slide

import (
	"slices"

	"parlour/game/internal/beam"
)

// hand solves a board as people do: row by row, and the last two rows column by
// column, never touching a finished tile. That is long, but quick and certain.
type hand struct {
	position
	neighbours [maxCells][]uint8
	finished   [maxCells]bool
	steps      []beam.Step

	// cameFrom holds, for each errand reached, one more than the cell that the gap had before.
	cameFrom [maxCells][maxCells][maxCells]uint8
	queue    []errand
}

// errand is where the gap and the two tiles being fetched are. Other tiles do not matter.
type errand struct{ first, second, gap uint8 }

// with returns the errand after the gap has moved to a cell.
func (e errand) with(gap uint8) errand {
	if e.first == gap {
		e.first = e.gap
	}
	if e.second == gap {
		e.second = e.gap
	}
	e.gap = gap
	return e
}

func solveByHand(p position) []beam.Step {
	h := &hand{position: p, neighbours: neighboursOf(p.size)}
	size := tile(p.size)
	lower := size*(size-2) + 1 // the first tile of the last two rows
	for t := tile(1); t < lower; t++ {
		if t%size == size-1 { // the last two of a row can only go in together
			h.fetch(t, t+1)
			t++
		} else {
			h.fetch(t, t)
		}
	}
	for t := lower; t < lower+size-1; t++ {
		h.fetch(t, t+size)
	}
	h.fetch(lower+size-1, lower+size-1)
	return h.steps
}

// fetch brings two tiles home, or one that is given twice, by breadth-first search.
func (h *hand) fetch(first, second tile) {
	start := errand{uint8(h.cellOf(first)), uint8(h.cellOf(second)), uint8(h.gap)}
	cameFrom := func(e errand) *uint8 { return &h.cameFrom[e.first][e.second][e.gap] }
	clear(h.cameFrom[:])
	h.queue = append(h.queue[:0], start)
	at := start
	for i := 1; int(at.first) != first.home() || int(at.second) != second.home(); i++ {
		for _, cell := range h.neighbours[at.gap] {
			next := at.with(cell)
			if !h.finished[cell] && *cameFrom(next) == 0 {
				*cameFrom(next) = at.gap + 1
				h.queue = append(h.queue, next)
			}
		}
		at = h.queue[i]
	}
	var route []uint8
	for ; at != start; at = at.with(*cameFrom(at) - 1) {
		route = append(route, at.gap)
	}
	for _, cell := range slices.Backward(route) {
		h.steps = append(h.steps, beam.Step(h.tiles[cell]))
		h.slide(int(cell))
	}
	h.finished[first.home()] = true
	h.finished[second.home()] = true
}
