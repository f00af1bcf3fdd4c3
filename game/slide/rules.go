package slide

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

const (
	minSize   = 3
	usualSize = 4
	maxSize   = 6
	maxCells  = maxSize * maxSize
)

// tile is the number on a tile. A move is the tile that slides.
type tile uint8

// noTile is what the gap holds.
const noTile tile = 0

// home is the cell where a tile belongs.
func (t tile) home() int { return int(t) - 1 }

// position holds the tile in each cell. Cells count from 0 in reading order.
type position struct {
	rules.Solo
	size  int // the cells to a side
	gap   int // the empty cell
	tiles [maxCells]tile
}

func newPosition(size int, tiles []tile) position {
	p := position{size: size, gap: slices.Index(tiles, noTile)}
	copy(p.tiles[:], tiles)
	return p
}

// cells returns the tile in each cell of the board.
func (p *position) cells() []tile { return p.tiles[:p.size*p.size] }

func (p *position) cellOf(t tile) int { return slices.Index(p.cells(), t) }

// row and column count from 0, at the top left.
func (p *position) row(cell int) int    { return cell / p.size }
func (p *position) column(cell int) int { return cell % p.size }

// apart is the number of steps between two cells.
func (p *position) apart(a, b int) int { return steps(p.column(a)-p.column(b), p.row(a)-p.row(b)) }

// besideGap reports whether the tile in a cell can slide.
func (p *position) besideGap(cell int) bool { return p.apart(cell, p.gap) == 1 }

// steps is the length of a way that goes so far across and so far down. Either may be negative.
func steps(across, down int) int { return max(across, -across) + max(down, -down) }

// slide moves the tile in a cell into the gap.
func (p *position) slide(cell int) {
	p.tiles[p.gap] = p.tiles[cell]
	p.tiles[cell] = noTile
	p.gap = cell
}

func (p *position) Result() game.Result {
	for cell, t := range p.cells() {
		if t != noTile && t.home() != cell {
			return game.Playing
		}
	}
	return game.Won
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for cell, t := range p.cells() {
		if p.besideGap(cell) {
			moves = append(moves, rules.Move(t))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if !p.besideGap(p.cellOf(tile(move))) {
		return game.Say("slide.notBeside")
	}
	return nil
}

func (p *position) Apply(move rules.Move) { p.slide(p.cellOf(tile(move))) }
