package slide

import (
	"slices"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/rules"
)

const (
	minSize  = 3
	maxSize  = 6
	maxCells = maxSize * maxSize
)

// tile is the number on a tile. A move is the tile that slides.
type tile uint8

const noTile tile = 0

// home is the cell where a tile belongs.
func (t tile) home() int { return int(t) - 1 }

// position holds the tile in each cell. Cells count from 0 in reading order.
type position struct {
	rules.Solo
	size, gap int
	tiles     [maxCells]tile
}

func newPosition(size int, tiles []tile) position {
	p := position{size: size, gap: slices.Index(tiles, noTile)}
	copy(p.tiles[:], tiles)
	return p
}

func (p *position) cells() []tile { return p.tiles[:p.size*p.size] }

func (p *position) cellOf(t tile) int { return slices.Index(p.cells(), t) }

// apart is the number of steps between two cells.
func (p *position) apart(a, b int) int { return steps(a%p.size-b%p.size, a/p.size-b/p.size) }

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

func (p *position) Board() string {
	var rows []string
	for row := range slices.Chunk(p.cells(), p.size) {
		numbers := make([]string, len(row))
		for i, t := range row {
			numbers[i] = strconv.Itoa(int(t))
		}
		rows = append(rows, strings.Join(numbers, ","))
	}
	return strings.Join(rows, "/")
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for cell, t := range p.cells() {
		if p.apart(cell, p.gap) == 1 {
			moves = append(moves, rules.Move(t))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if p.apart(p.cellOf(tile(move)), p.gap) != 1 {
		return game.Say("slide.notBeside")
	}
	return nil
}

func (p *position) Apply(move rules.Move) { p.slide(p.cellOf(tile(move))) }

func (p *position) Parse(text string) (rules.Move, bool) {
	t, ok := parseTile(text, p.size)
	return rules.Move(t), ok && t != noTile
}

func (*position) Format(move rules.Move) string { return strconv.Itoa(int(move)) }

// parseTile reads the number of a tile on a board of that size, or the 0 of the gap.
func parseTile(text string, size int) (tile, bool) {
	n, _ := strconv.Atoi(text)
	return tile(n), strconv.Itoa(n) == text && n >= 0 && n < size*size
}
