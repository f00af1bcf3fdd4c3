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
	p := pattern{tiles, slices.Repeat([]uint8{unknown}, 1<<(cellBits*len(tiles)))}
	home := 0
	for i, t := range tiles {
		home |= t.home() << (cellBits * i)
	}
	p.moves[home] = 0
	for queue := []int{home}; len(queue) > 0; queue = queue[1:] {
		cells := queue[0]
		taken := 0
		for i := range tiles {
			taken |= 1 << (cells >> (cellBits * i) % exactCells)
		}
		for i := range tiles {
			from := cells >> (cellBits * i) % exactCells
			for _, to := range e.beside[from] {
				if next := cells ^ (from^to)<<(cellBits*i); taken&(1<<to) == 0 && p.moves[next] == unknown {
					p.moves[next] = p.moves[cells] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return p
}

// bound sums the patterns, with the board as it looks through a map of its cells.
func (e *exact) bound(view *[exactCells]int) (moves int) {
	for _, p := range e.patterns {
		cells := 0
		for i, t := range p.tiles {
			cells |= view[e.cellOf[view[t.home()]+1]] << (cellBits * i)
		}
		moves += int(p.moves[cells])
	}
	return moves
}

// A board and its image in the diagonal need the same number of moves.
var (
	plain    = [exactCells]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	mirrored = [exactCells]int{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}
)

// optimum is for arena.Lengths. Knowing one win spares it the last and longest search, if that win is the shortest.
func (e *exact) optimum(state game.State, known int) int {
	e.position = rules.Of[position](state)
	for cell, t := range e.cells() {
		e.cellOf[t] = cell
	}
	moves := e.bound(&plain)
	for moves < known && !e.winsWithin(moves, e.gap) {
		moves += 2 // the bound and every win are both even or both odd
	}
	return moves
}

func (e *exact) winsWithin(moves, lastGap int) bool {
	if bound := e.bound(&plain); bound == 0 || bound > moves || e.bound(&mirrored) > moves {
		return bound == 0
	}
	gap := e.gap
	for _, cell := range e.beside[gap] {
		if cell == lastGap {
			continue
		}
		t := e.tiles[cell]
		e.slide(cell)
		e.cellOf[t] = gap
		if e.winsWithin(moves-1, gap) {
			return true
		}
		e.slide(gap)
		e.cellOf[t] = cell
	}
	return false
}
