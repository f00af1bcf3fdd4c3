package rubik

import (
	"parlour/game/internal/beam"
	"parlour/game/internal/grid"
)

// hand solves a board as people do, a row at a time from the bottom. That is long, but quick and certain.
type hand struct {
	position
	steps []beam.Step
}

func solveByHand(p position) []beam.Step {
	h := &hand{position: p}
	for square := range p.grid.Count() {
		if x, y := p.grid.XY(square); x > 0 && h.plainLines() < p.grid.Width {
			h.fetch(x, y, h.colors[p.grid.At(0, y)])
		}
	}
	return h.steps
}

// fetch brings a colour to a square from a higher row, and changes nothing
// else outside that row: the square's column goes up to meet it, and comes back.
func (h *hand) fetch(x, y int, wanted color) {
	if h.colors[h.grid.At(x, y)] == wanted {
		return
	}
	source := h.grid.At(0, y+1)
	for h.colors[source] != wanted {
		source++
	}
	fromX, fromY := h.grid.XY(source)
	if fromX == x {
		h.turn(shift{fromY, grid.East}, 1)
		fromX++
	}
	h.turn(shift{x, grid.North}, fromY-y)
	h.turn(shift{fromY, grid.East}, x-fromX)
	h.turn(shift{x, grid.North}, y-fromY)
}

// turn moves a line by an offset, the shorter way round. It makes no move once the board is solved.
func (h *hand) turn(s shift, offset int) {
	size := h.grid.Width
	if (offset+size)%size > size/2 {
		s.direction = s.direction.Opposite()
	}
	for range around(offset, size) {
		if h.plainLines() < size {
			h.Apply(s.move())
			h.steps = append(h.steps, s.step())
		}
	}
}
