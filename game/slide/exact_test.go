package slide

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

// The exact solver is for the board of four by four alone.
const (
	exactSize  = 4
	exactCells = exactSize * exactSize
	cellBits   = 4
)

// exact finds true optima, by iterative deepening with additive pattern
// databases. It shares nothing with the solver that it judges.
type exact struct {
	patterns []pattern
	beside   [exactCells][]int
	position
	cellOf [exactCells]int
}

// pattern holds, for each way that a group of tiles can lie, the moves that they need with the board to themselves.
type pattern struct {
	tiles []tile
	moves []uint8
}

// newExact takes groups that share out all the tiles. Larger groups take longer to prepare, and then solve faster.
func newExact(groups ...[]tile) *exact {
	e := &exact{position: position{size: exactSize}}
	for cell := range exactCells {
		for other := range exactCells {
			if e.apart(cell, other) == 1 {
				e.beside[cell] = append(e.beside[cell], other)
			}
		}
	}
	for _, group := range groups {
		e.patterns = append(e.patterns, e.newPattern(group))
	}
	return e
}

func (e *exact) newPattern(tiles []tile) pattern {
	const unknown = 255
	p, home := pattern{tiles, slices.Repeat([]uint8{unknown}, 1<<(cellBits*len(tiles)))}, 0
	for i, t := range tiles {
		home |= t.home() << (cellBits * i)
	}
	p.moves[home] = 0
	for queue := []int{home}; len(queue) > 0; queue = queue[1:] {
		cells, taken := queue[0], 0
		for i := range tiles {
			taken |= 1 << (cells >> (cellBits * i) % exactCells)
		}
		for i := range tiles {
			from := cells >> (cellBits * i) % exactCells
			for _, to := range e.beside[from] {
				if next := cells ^ (from^to)<<(cellBits*i); taken&(1<<to) == 0 && p.moves[next] == unknown {
					p.moves[next], queue = p.moves[cells]+1, append(queue, next)
				}
			}
		}
	}
	return p
}

// bound is the larger sum of the patterns: on the board, or on its image in the diagonal.
func (e *exact) bound() int {
	image := func(cell int) int { return cell%exactSize*exactSize + cell/exactSize }
	var plain, mirrored int
	for _, p := range e.patterns {
		var cells, images int
		for _, t := range slices.Backward(p.tiles) {
			cells, images = cells<<cellBits|e.cellOf[t], images<<cellBits|image(e.cellOf[image(t.home())+1])
		}
		plain, mirrored = plain+int(p.moves[cells]), mirrored+int(p.moves[images])
	}
	return max(plain, mirrored)
}

func (e *exact) optimum(state game.State) int {
	e.position = rules.Of[position](state)
	for cell, t := range e.cells() {
		e.cellOf[t] = cell
	}
	moves := e.bound()
	for !e.winsWithin(moves, e.gap) {
		moves += 2 // the bound and every win are both even or both odd
	}
	return moves
}

func (e *exact) winsWithin(moves, lastGap int) bool {
	if bound := e.bound(); bound == 0 || bound > moves {
		return bound <= moves
	}
	gap := e.gap
	for _, cell := range e.beside[gap] {
		if cell == lastGap {
			continue
		}
		t := e.tiles[cell]
		e.slide(cell)
		if e.cellOf[t] = gap; e.winsWithin(moves-1, gap) {
			return true
		}
		e.slide(gap)
		e.cellOf[t] = cell
	}
	return false
}
