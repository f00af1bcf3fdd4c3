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

	// These are by tile and then by cell.
	distance   [maxCells][maxCells]int8   // its steps from home
	remoteness [maxCells][maxCells]int16  // its score for being that far
	wayHome    [maxCells][maxCells]vector // its steps home, across and down
	keys       [maxCells][maxCells]uint64 // its share of the position's hash

	// parting is the score of two neighbours, by the difference of their ways home.
	parting [256]int8
}

// line is a row or a column.
type line struct {
	// first is its first cell, and stride leads from each cell to the next.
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
	g.fillLines()
	g.fillTileTables()
	for dx := -size; dx <= size; dx++ {
		for dy := -size; dy <= size; dy++ {
			g.parting[vectorOf(dx, dy)] = int8(partingScore * (steps(dx, dy) - usualParting))
		}
	}
	return g
}

// fillLines works out the cells of each line, and the order of the tiles that belong in it.
func (g *guide) fillLines() {
	size := g.size
	for i := range size {
		g.lines[i] = line{first: i * size, stride: 1}
		g.lines[size+i] = line{first: i, stride: size}
	}
	for cell := range size * size {
		g.row[cell] = uint8(cell / size)
		g.column[cell] = uint8(size + cell%size)
	}
	for t := tile(1); int(t) < size*size; t++ {
		x, y := g.xy(t.home())
		g.lines[y].order[t] = 1 << x
		g.lines[size+x].order[t] = 1 << y
	}
}

// fillTileTables works out what each tile counts for in each cell.
func (g *guide) fillTileTables() {
	random := game.NewRandom(0)
	cornerRim := g.rim(0)
	for t := tile(1); int(t) < g.size*g.size; t++ {
		homeX, homeY := g.xy(t.home())
		for cell := range g.size * g.size {
			x, y := g.xy(cell)
			dx := homeX - x
			dy := homeY - y
			weight := distanceScore*cornerRim + homeRimScore*g.rim(t.home()) + cellRimScore*g.rim(cell)
			g.remoteness[t][cell] = int16((dx*dx + dy*dy) * weight / cornerRim)
			g.distance[t][cell] = int8(steps(dx, dy))
			g.wayHome[t][cell] = vectorOf(dx, dy)
			g.keys[t][cell] = random.Uint64()
		}
	}
}

// xy returns a cell's column and row.
func (g *guide) xy(cell int) (x, y int) { return cell % g.size, cell / g.size }

// rim grows with the square of a cell's distance from the middle of the board.
func (g *guide) rim(cell int) int {
	x, y := g.xy(cell)
	// These count half cells, since the middle may lie between two.
	dx := 2*x - (g.size - 1)
	dy := 2*y - (g.size - 1)
	return dx*dx + dy*dy
}

// tileScore is what a tile would count for in a cell, with the gap next to it.
func (g *guide) tileScore(n *node, t tile, cell, gap uint8) int {
	score := int(g.remoteness[t][cell])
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
	var all, pileTops uint8
	for i := range g.size {
		t := n.tiles[l.first+i*l.stride]
		place := l.order[t] // zero for a tile of another line, which then changes nothing
		higherTops := pileTops & -place
		covered := higherTops & -higherTops // the lowest of them, if any
		pileTops = pileTops&^covered | place
		all |= place
	}
	return bits.OnesCount8(all) - bits.OnesCount8(pileTops)
}
