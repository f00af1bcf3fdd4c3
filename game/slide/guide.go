package slide

import (
	"math/bits"

	"parlour/game"
)

// The weights of a position's score, which is lower the more promising it is.
// They were fitted to the lengths of the solutions that they give.
const (
	// A tile counts the square of its distance from home, so that none is left behind.
	distanceScore = 4
	// The gap seldom passes by the rim, so that counts up to this much more as the home, or the tile, nears a corner.
	homeRimScore = 8
	cellRimScore = 6
	// Tiles that go the same way can travel together. Two neighbours count each step by which their ways home differ.
	partingScore = 6
	// usualParting is what the gap and each of its neighbours count as.
	usualParting = 2
	// conflictScore is for each tile that must leave its home line to let another by.
	conflictScore = 90
)

// vector packs steps across and down into a byte, so that it adds and subtracts
// as they do. It holds up to 7 each way, which is enough for any two neighbours' parting.
type vector uint8

func vectorOf(x, y int) vector { return vector(x + 16*y) }

// guide is the beam.Puzzle for one size. A step is the tile that slides.
type guide struct {
	size       int
	neighbours [maxCells][]uint8
	// lines are the rows and then the columns; row and column say which pass through each cell.
	lines       [2 * maxSize]line
	row, column [maxCells]uint8

	// These are by tile and then by cell: its steps from home, its score for
	// being that far, its way home, and its share of the position's hash.
	distance [maxCells][maxCells]int8
	remote   [maxCells][maxCells]int16
	wayHome  [maxCells][maxCells]vector
	keys     [maxCells][maxCells]uint64

	// parting is the score of two neighbours, by the difference of their ways home.
	parting [256]int8
}

// line is a row or a column.
type line struct {
	first, stride int
	// order has, for each tile that belongs in the line, a bit for its place there.
	order [maxCells]uint8
}

// neighboursOf lists, for each cell of a board of that size, the cells beside it.
func neighboursOf(size int) (neighbours [maxCells][]uint8) {
	p := position{size: size}
	for cell := range size * size {
		for _, other := range [...]int{cell - size, cell - 1, cell + 1, cell + size} {
			if other >= 0 && other < size*size && p.apart(cell, other) == 1 {
				neighbours[cell] = append(neighbours[cell], uint8(other))
			}
		}
	}
	return neighbours
}

func newGuide(size int) *guide {
	g := &guide{size: size, neighbours: neighboursOf(size)}
	random := game.NewRandom(0)
	for i := range size {
		g.lines[i] = line{first: i * size, stride: 1}
		g.lines[size+i] = line{first: i, stride: size}
	}
	for cell := range size * size {
		g.row[cell] = uint8(cell / size)
		g.column[cell] = uint8(size + cell%size)
	}
	for t := tile(1); int(t) < size*size; t++ {
		y := t.home() / size
		x := t.home() % size
		g.lines[y].order[t] = 1 << x
		g.lines[size+x].order[t] = 1 << y
		for cell := range size * size {
			dx, dy := x-cell%size, y-cell/size
			weight := distanceScore*g.rim(0) + homeRimScore*g.rim(t.home()) + cellRimScore*g.rim(cell)
			g.remote[t][cell] = int16((dx*dx + dy*dy) * weight / g.rim(0))
			g.distance[t][cell] = int8(steps(dx, dy))
			g.wayHome[t][cell] = vectorOf(dx, dy)
			g.keys[t][cell] = random.Uint64()
		}
	}
	for dx := -size; dx <= size; dx++ {
		for dy := -size; dy <= size; dy++ {
			g.parting[vectorOf(dx, dy)] = int8(partingScore * (steps(dx, dy) - usualParting))
		}
	}
	return g
}

// rim grows with the square of a cell's distance from the middle of the board.
func (g *guide) rim(cell int) int {
	x, y := 2*(cell%g.size)-g.size+1, 2*(cell/g.size)-g.size+1
	return x*x + y*y
}

// tileScore is what a tile would count for in a cell, with the gap next to it.
func (g *guide) tileScore(n *node, t tile, cell, gap uint8) int {
	score := int(g.remote[t][cell])
	way := g.wayHome[t][cell]
	for _, other := range g.neighbours[cell] {
		if other != gap {
			score += int(g.parting[way-g.wayHome[n.tiles[other]][other]])
		}
	}
	return score
}

// conflicts is the fewest tiles that must leave their home line so that the rest lie in order:
// all but the longest rising sequence, which is found by patience sorting on a set of bits.
func (g *guide) conflicts(n *node, l *line) int {
	var all, piles uint8
	for i := range g.size {
		bit := l.order[n.tiles[l.first+i*l.stride]]
		higher := piles & -bit
		all = all | bit
		piles = piles&^(higher&-higher) | bit
	}
	return bits.OnesCount8(all) - bits.OnesCount8(piles)
}
