package slide

import (
	"context"
	"math/bits"

	"parlour/game"
	"parlour/game/internal/beam"
	"parlour/game/internal/rules"
)

// advise solves the puzzle as a person would, and then shortens that while there is time.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	g := newGuide(p.size)
	solution := beam.Shorten(ctx, g, []node{g.node(&p)}, solveByHand(p), budget)
	return solution.Advice(state, func(step beam.Step) rules.Move { return rules.Move(step) }), nil
}

// node is a position with the running totals that the search needs.
type node struct {
	tiles [maxCells]tile
	gap   uint8
	// bound is the tiles' steps from home, and two more for each that must leave its line to let another by.
	bound uint8
	// effort is the sum of guide.effort.
	effort uint16
	hash   uint64
}

// guide is the beam.Puzzle for one size. A step is the tile that slides.
type guide struct {
	size       int
	neighbours [maxCells][]uint8
	// The tables are by tile and then by cell.
	distance [maxCells][maxCells]int8
	effort   [maxCells][maxCells]int16
	keys     [maxCells][maxCells]uint64
	// lines are the rows and then the columns.
	lines [2 * maxSize]line
	// row and column give the lines through each cell.
	row, column [maxCells]uint8
}

// line is a row or a column.
type line struct {
	first, stride int
	// order has, for each tile that belongs in the line, a bit for its place there.
	order [maxCells]uint8
}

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
	g, random := &guide{size: size, neighbours: neighboursOf(size)}, game.NewRandom(0)
	for i := range size {
		g.lines[i], g.lines[size+i] = line{first: i * size, stride: 1}, line{first: i, stride: size}
	}
	for cell := range size * size {
		g.row[cell], g.column[cell] = uint8(cell/size), uint8(size+cell%size)
	}
	for t := tile(1); int(t) < size*size; t++ {
		y, x := t.home()/size, t.home()%size
		g.lines[y].order[t], g.lines[size+x].order[t] = 1<<x, 1<<y
		for cell := range size * size {
			dx, dy := max(cell%size-x, x-cell%size), max(cell/size-y, y-cell/size)
			g.distance[t][cell] = int8(dx + dy)
			g.effort[t][cell] = int16(dx*dx + dy*dy)
			g.keys[t][cell] = random.Uint64()
		}
	}
	return g
}

func (g *guide) node(p *position) node {
	n := node{tiles: p.tiles, gap: uint8(p.gap)}
	for cell, t := range p.cells() {
		n.bound += uint8(g.distance[t][cell])
		n.effort += uint16(g.effort[t][cell])
		n.hash ^= g.keys[t][cell]
	}
	for i := range 2 * g.size {
		n.bound += uint8(2 * g.conflicts(&n, &g.lines[i]))
	}
	return n
}

// conflicts is the fewest tiles that must leave their home line so that the rest lie in order:
// all but the longest rising sequence, which is found by patience sorting on a set of bits.
func (g *guide) conflicts(n *node, l *line) int {
	var all, piles uint8
	for i := range g.size {
		bit := l.order[n.tiles[l.first+i*l.stride]]
		higher := piles & -bit
		all, piles = all|bit, piles&^(higher&-higher)|bit
	}
	return bits.OnesCount8(all) - bits.OnesCount8(piles)
}

// after returns the bound and the effort that sliding the tile in a cell would leave.
func (g *guide) after(n *node, from uint8) (bound, effort int) {
	t, to := n.tiles[from], n.gap
	bound = int(n.bound) + int(g.distance[t][to]-g.distance[t][from])
	lines := &g.row
	if g.row[from] == g.row[to] {
		lines = &g.column
	}
	if home := lines[t.home()]; home == lines[from] || home == lines[to] {
		bound -= 2 * g.conflicts(n, &g.lines[home])
		n.tiles[from], n.tiles[to] = noTile, t
		bound += 2 * g.conflicts(n, &g.lines[home])
		n.tiles[from], n.tiles[to] = t, noTile
	}
	return bound, int(n.effort) + int(g.effort[t][to]-g.effort[t][from])
}

func (g *guide) Expand(n *node, last beam.Step, offers *beam.Offers) {
	for _, from := range g.neighbours[n.gap] {
		if step := beam.Step(n.tiles[from]); step != last {
			bound, effort := g.after(n, from)
			offers.Add(step, bound, 4*bound+effort)
		}
	}
}

func (g *guide) Apply(n *node, step beam.Step) uint64 {
	t, to := tile(step), n.gap
	for _, from := range g.neighbours[to] {
		if n.tiles[from] == t {
			bound, effort := g.after(n, from)
			n.bound, n.effort = uint8(bound), uint16(effort)
			n.tiles[from], n.tiles[to], n.gap = noTile, t, from
			n.hash ^= g.keys[t][from] ^ g.keys[t][to]
			break
		}
	}
	return n.hash
}
