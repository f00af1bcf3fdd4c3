package slide

import (
	"slices"

	"parlour/game/internal/beam"
)

// handSolver solves a board as people do: row by row, and the last two rows column by
// column, never touching a finished tile. That is long, but quick and certain.
type handSolver struct {
	position
	neighbours [maxCells][]uint8
	finished   [maxCells]bool // by cell
	steps      []beam.Step

	// trail holds, for each errand reached, one more than the cell that the gap had before; and zero for the others.
	trail [maxCells][maxCells][maxCells]uint8
	queue []errand
}

// errand is where the gap and the two tiles being fetched are. Other tiles do not matter.
type errand struct{ first, second, gap uint8 }

// withGapAt returns the errand after the gap has moved to a cell beside it.
func (e errand) withGapAt(cell uint8) errand {
	if e.first == cell {
		e.first = e.gap
	}
	if e.second == cell {
		e.second = e.gap
	}
	e.gap = cell
	return e
}

// holds reports whether the two tiles are in those cells.
func (e errand) holds(first, second int) bool {
	return int(e.first) == first && int(e.second) == second
}

func newHandSolver(p position) *handSolver {
	return &handSolver{position: p, neighbours: neighboursOf(p.size)}
}

// solveByHand returns a win, however long.
func solveByHand(p position) []beam.Step {
	h := newHandSolver(p)
	for row := range p.size - 2 {
		h.finishRow(row)
	}
	h.finishLastTwoRows()
	return h.steps
}

// tileFor is the tile that belongs in a row and a column.
func (h *handSolver) tileFor(row, column int) tile { return tile(row*h.size + column + 1) }

// finishRow fetches the tiles of a row one by one, but for the last two, which can only go in together.
func (h *handSolver) finishRow(row int) {
	for column := range h.size - 2 {
		h.fetchOne(h.tileFor(row, column))
	}
	h.fetch(h.tileFor(row, h.size-2), h.tileFor(row, h.size-1))
}

// finishLastTwoRows fetches the two tiles of each column together. The last column has one tile, and the gap.
func (h *handSolver) finishLastTwoRows() {
	upper := h.size - 2
	for column := range h.size - 1 {
		h.fetch(h.tileFor(upper, column), h.tileFor(upper+1, column))
	}
	h.fetchOne(h.tileFor(upper, h.size-1))
}

func (h *handSolver) fetchOne(t tile) { h.fetch(t, t) }

// fetch brings two tiles home, for good.
func (h *handSolver) fetch(first, second tile) {
	for _, cell := range h.wayHome(first, second) {
		h.steps = append(h.steps, beam.Step(h.tiles[cell]))
		h.slide(cell)
	}
	h.finished[first.home()] = true
	h.finished[second.home()] = true
}

// errandOf is where two tiles and the gap are now.
func (h *handSolver) errandOf(first, second tile) errand {
	return errand{first: uint8(h.cellOf(first)), second: uint8(h.cellOf(second)), gap: uint8(h.gap)}
}

// wayHome is the gap's shortest way that brings two tiles home.
func (h *handSolver) wayHome(first, second tile) []int {
	return h.wayTo(first, second, func(e errand) bool { return e.holds(first.home(), second.home()) })
}

// wayTo is the gap's shortest way that brings two tiles to a goal, which must be within reach.
func (h *handSolver) wayTo(first, second tile, isGoal func(errand) bool) []int {
	start := h.errandOf(first, second)
	return h.wayOfGap(start, h.search(start, isGoal))
}

// search goes breadth first to the nearest errand that is a goal, and leaves a trail.
func (h *handSolver) search(start errand, isGoal func(errand) bool) errand {
	clear(h.trail[:])
	h.queue = append(h.queue[:0], start)
	for i := 0; ; i++ {
		here := h.queue[i]
		if isGoal(here) {
			return here
		}
		for _, cell := range h.neighbours[here.gap] {
			next := here.withGapAt(cell)
			mark := &h.trail[next.first][next.second][next.gap]
			if !h.finished[cell] && *mark == 0 {
				*mark = here.gap + 1
				h.queue = append(h.queue, next)
			}
		}
	}
}

// wayOfGap follows the trail back, and returns the cells that the gap passes through from start to end.
func (h *handSolver) wayOfGap(start, end errand) []int {
	var cells []int
	for here := end; here != start; {
		cells = append(cells, int(here.gap))
		gapBefore := h.trail[here.first][here.second][here.gap] - 1
		here = here.withGapAt(gapBefore)
	}
	slices.Reverse(cells)
	return cells
}
