package rubik

import (
	"context"

	"parlour/game"
	"parlour/game/internal/beam"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// advise solves the board as a person would, and then shortens that while there is time.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	solution := beam.Shorten(ctx, guides[p.grid.Width](), aims(&p), solveByHand(p), budget)
	return solution.Advice(state, func(step beam.Step) rules.Move { return shiftAt(step).move() }), nil
}

// directions is how many ways a line can go.
const directions = 4

// step numbers a shift for the search, with its direction in the lowest two bits.
func (s shift) step() beam.Step { return beam.Step(directions*s.index + int(s.direction)) }

// shiftAt undoes step.
func shiftAt(step beam.Step) shift {
	return shift{int(step / directions), grid.Direction(step % directions)}
}

// A step's exclusive or with one of these gives another step.
const (
	// mirror gives its image in the diagonal through a1, which swaps north with east and south with west.
	mirror beam.Step = 1
	// reverse gives the step that undoes it.
	reverse beam.Step = 2
)

// column holds, for each square from the bottom up, the row that its sticker is bound for.
type column uint32

const (
	squareBits        = 3
	squareMask column = 1<<squareBits - 1
)

// node is a board together with one of the ways to solve it.
type node struct {
	columns [maxSize]column
	// flip is mirror if the aim is plain columns; the board is then held mirrored, so that it aims at rows too.
	flip beam.Step
}

// aims returns a node for each way to give the colours their rows, or their columns.
func aims(p *position) []node {
	return append(aimsWith(p, 0), aimsWith(p, mirror)...)
}

// aimsWith returns a node with that flip for each way to give the colours their rows.
func aimsWith(p *position, flip beam.Step) []node {
	size := p.grid.Width
	var places [maxSize][maxSize]column // by colour, columns with a 1 in each square of that colour
	for square := range p.grid.Count() {
		x, y := p.grid.XY(square)
		if flip == mirror {
			x, y = y, x
		}
		places[p.colors[square]][x] |= 1 << (squareBits * y)
	}

	var nodes []node
	// assign tries each free row for a colour, and then for the colours after it.
	var assign func(n node, c color, takenRows uint)
	assign = func(n node, c color, takenRows uint) {
		if int(c) == size {
			nodes = append(nodes, n)
			return
		}
		for row := range column(size) {
			if takenRows&(1<<row) != 0 {
				continue
			}
			next := n
			for x, squares := range places[c] {
				next.columns[x] += squares * row
			}
			assign(next, c+1, takenRows|1<<row)
		}
	}
	assign(node{flip: flip}, 0, 0)
	return nodes
}

// north turns a column up by one square.
func (g *guide) north(c column) column {
	top := c >> (squareBits * (g.size - 1))
	wholeColumn := column(len(g.tallies) - 1)
	return (c<<squareBits | top) & wholeColumn
}

// south turns a column down by one square.
func (g *guide) south(c column) column {
	bottom := c & squareMask
	return c>>squareBits | bottom<<(squareBits*(g.size-1))
}

// Expand offers every shift but the one that undoes the last.
func (g *guide) Expand(n *node, last beam.Step, offers *beam.Offers) {
	add := func(s shift, after tally) {
		step := s.step() ^ n.flip
		if step^reverse != last && offers.Wants(after.effort()) {
			offers.Add(step, g.bound(after), after.effort())
		}
	}
	columns := n.columns[:g.size]
	total := tally(0)
	for _, c := range columns {
		total += g.tallies[c]
	}
	for line, c := range columns {
		others := total - g.tallies[c]
		add(shift{line, grid.North}, others+g.tallies[g.north(c)])
		add(shift{line, grid.South}, others+g.tallies[g.south(c)])

		// When a row shifts, each column takes that one square from its neighbour.
		row := squareMask << (squareBits * line)
		left := columns[g.size-1]
		var east, west tally
		for _, right := range columns {
			change := (left ^ right) & row
			east += g.tallies[right^change]
			west += g.tallies[left^change]
			left = right
		}
		add(shift{line, grid.East}, east)
		add(shift{line, grid.West}, west)
	}
}

// Apply makes a shift.
func (g *guide) Apply(n *node, step beam.Step) uint64 {
	s := shiftAt(step ^ n.flip)
	before := n.columns
	switch s.direction {
	case grid.North:
		n.columns[s.index] = g.north(before[s.index])
	case grid.South:
		n.columns[s.index] = g.south(before[s.index])
	default: // each column takes one square from its neighbour
		row := squareMask << (squareBits * s.index)
		left := g.size - 1
		for right := range g.size {
			changed := right
			if s.direction == grid.West {
				changed = left
			}
			n.columns[changed] ^= (before[left] ^ before[right]) & row
			left = right
		}
	}
	return n.hash()
}

// hash packs the columns into two words, and mixes them.
func (n *node) hash() uint64 {
	const width = squareBits * maxSize
	packThree := func(c []column) uint64 { return uint64(c[0]) | uint64(c[1])<<width | uint64(c[2])<<(2*width) }
	left := packThree(n.columns[:3])
	right := packThree(n.columns[3:]) | uint64(n.flip)<<(3*width)
	return mix(mix(right) ^ left)
}

// mix makes every bit of its answer depend on every bit of a word.
func mix(word uint64) uint64 { return game.NewRandom(word).Uint64() }
