package rubik

import (
	"parlour/game/internal/beam"
	"parlour/game/internal/grid"
)

// handSolver solves a board as people do, a row at a time from the bottom.
// That is long, but quick and certain.
type handSolver struct {
	position
	steps []beam.Step
}

// solveByHand returns a win, however long. Each row gets the colour of its first square.
func solveByHand(p position) []beam.Step {
	h := &handSolver{position: p}
	for square := range p.grid.Count() {
		x, y := p.grid.XY(square)
		if x > 0 && !h.solved() {
			h.fetch(x, y, h.colors[p.grid.At(0, y)])
		}
	}
	return h.steps
}

// fetch brings a colour to a square from a higher row, and changes nothing
// else outside that row: the square's column goes up to meet it, and comes back.
func (h *handSolver) fetch(x, y int, wanted color) {
	if h.colors[h.grid.At(x, y)] == wanted {
		return
	}
	source := h.grid.At(0, y+1)
	for h.colors[source] != wanted {
		source++
	}
	fromX, fromY := h.grid.XY(source)
	if fromX == x { // it must first get out of the column's way
		h.turn(shift{fromY, grid.East}, 1)
		fromX++
	}
	h.turn(shift{x, grid.North}, fromY-y)
	h.turn(shift{fromY, grid.East}, x-fromX)
	h.turn(shift{x, grid.North}, y-fromY)
}

// turn moves a line by an offset, the shorter way round. It makes no move once the board is solved.
func (h *handSolver) turn(s shift, offset int) {
	s, count := s.shorterWay(offset, h.grid.Width)
	for range count {
		if !h.solved() {
			h.Apply(s.move())
			h.steps = append(h.steps, s.step())
		}
	}
}
