package rubik

import (
	"context"
	"slices"
	"sync"

	"parlour/game"
	"parlour/game/internal/beam"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// advise solves the board as a person would, and then shortens that while there is time.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	solution := beam.Shorten(ctx, guides[p.grid.Width](), aims(&p), solveByHand(p), budget)
	return solution.Advice(func(step beam.Step) game.Move { return game.Move(p.Format(shiftAt(step).move())) }), nil
}

func (s shift) step() beam.Step { return beam.Step(4*s.line + int(s.direction)) }

func shiftAt(step beam.Step) shift { return shift{int(step / 4), grid.Direction(step % 4)} }

// mirror turns a step into its image in the diagonal through a1, which swaps north with east and south with west.
const mirror beam.Step = 1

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
	size := p.grid.Width
	nodes := []node{{}, {flip: mirror}}
	rows := []column{0, 1, 2, 3, 4, 5}[:size]
	var places [2][maxSize]node // for each colour, a 1 in each of its squares
	for square := range p.grid.Count() {
		x, y := p.grid.XY(square)
		places[0][p.colors[square]].columns[x] |= 1 << (squareBits * y)
		places[mirror][p.colors[square]].columns[y] |= 1 << (squareBits * x)
	}
	var all []node
	var assign func(n node, c int)
	assign = func(n node, c int) {
		if c == size {
			all = append(all, n)
		}
		for i := c; i < size; i++ {
			rows[c], rows[i] = rows[i], rows[c]
			next := n
			for x, squares := range places[n.flip][c].columns {
				next.columns[x] += squares * rows[c]
			}
			assign(next, c+1)
			rows[c], rows[i] = rows[i], rows[c]
		}
	}
	for _, n := range nodes {
		assign(n, 0)
	}
	return slices.Clip(all)
}

// guide is the beam.Puzzle for one size.
type guide struct {
	size int
	// effort guesses the work left in a column, and is zero only for a finished one.
	effort []uint8
}

// guides has the guide for each size, made when it is first needed.
var guides = func() (all [maxSize + 1]func() *guide) {
	for size := range all {
		all[size] = sync.OnceValue(func() *guide { return newGuide(size) })
	}
	return all
}()

func newGuide(size int) *guide {
	g := &guide{size, make([]uint8, 1<<(squareBits*size))}
	var fill func(c column, y int, efforts [maxSize]int)
	fill = func(c column, y int, efforts [maxSize]int) {
		if y == size {
			g.effort[c] = uint8(slices.Min(efforts[:size]))
			return
		}
		for row := range size {
			next := efforts
			for turn := range size {
				next[turn] += 4 * around(y+turn-row, size)
			}
			fill(c|column(row)<<(squareBits*y), y+1, next)
		}
	}
	var turning [maxSize]int
	for turn := range size {
		turning[turn] = 3 * around(turn, size)
	}
	fill(0, 0, turning)
	return g
}

// around is the fewest shifts that move a line by an offset.
func around(offset, size int) int {
	offset = (offset + size) % size
	return min(offset, size-offset)
}

func (g *guide) north(c column) column {
	return (c<<squareBits | c>>(squareBits*(g.size-1))) & column(len(g.effort)-1)
}

func (g *guide) south(c column) column { return c>>squareBits | c&squareMask<<(squareBits*(g.size-1)) }

func (g *guide) Expand(n *node, last beam.Step, offers *beam.Offers) {
	add := func(s shift, effort int) {
		const reverse = 2
		if step := s.step() ^ n.flip; step^reverse != last {
			offers.Add(step, min(1, effort), effort)
		}
	}
	columns, total := n.columns[:g.size], 0
	for _, c := range columns {
		total += int(g.effort[c])
	}
	for line, c := range columns {
		others := total - int(g.effort[c])
		add(shift{line, grid.North}, others+int(g.effort[g.north(c)]))
		add(shift{line, grid.South}, others+int(g.effort[g.south(c)]))

		row, left := squareMask<<(squareBits*line), columns[g.size-1]
		east, west := 0, 0
		for _, right := range columns {
			change := (left ^ right) & row
			east, west, left = east+int(g.effort[right^change]), west+int(g.effort[left^change]), right
		}
		add(shift{line, grid.East}, east)
		add(shift{line, grid.West}, west)
	}
}

func (g *guide) Apply(n *node, step beam.Step) uint64 {
	s, before := shiftAt(step^n.flip), n.columns
	switch s.direction {
	case grid.North:
		n.columns[s.line] = g.north(before[s.line])
	case grid.South:
		n.columns[s.line] = g.south(before[s.line])
	default:
		row, left := squareMask<<(squareBits*s.line), g.size-1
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
	word := func(c []column) uint64 { return uint64(c[0]) | uint64(c[1])<<width | uint64(c[2])<<(2*width) }
	high := game.NewRandom(word(n.columns[3:]) | uint64(n.flip)<<(3*width)).Uint64()
	return game.NewRandom(high ^ word(n.columns[:3])).Uint64()
}
