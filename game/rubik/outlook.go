package rubik

import (
	"slices"

	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// outlook is a way to look at a board: upright or on its side, and as it would be with one column shifted.
// The method needs that, since halfway through a stage a column is out of step, and no row looks finished.
type outlook struct {
	sideways bool     // rows and columns have changed places
	now      position // the board as it is, but on its side if the outlook is
	column   int
	offset   int      // how far north the column is shifted
	board    position // now, after that shift
}

// bestOutlooks returns the outlooks whose boards have made the most progress.
func bestOutlooks(p position) []outlook {
	all := slices.Concat(outlooksOf(p, false), outlooksOf(p.transposed(), true))
	furthest := 0
	for _, o := range all {
		furthest = max(furthest, o.board.progress())
	}
	return slices.DeleteFunc(all, func(o outlook) bool { return o.board.progress() < furthest })
}

// outlooksOf has an outlook for each shift of each column.
func outlooksOf(now position, sideways bool) []outlook {
	var all []outlook
	for column := range now.grid.Width {
		board := now
		for offset := range now.grid.Width {
			all = append(all, outlook{sideways: sideways, now: now, column: column, offset: offset, board: board})
			board.Apply(shift{column, grid.North}.move())
		}
	}
	return all
}

func (o *outlook) colorAt(x, y int) color { return o.board.colors[o.board.grid.At(x, y)] }

// transposedDirections has, for each direction, the one that it becomes when rows and columns change places.
var transposedDirections = [...]grid.Direction{
	grid.North: grid.East,
	grid.East:  grid.North,
	grid.South: grid.West,
	grid.West:  grid.South,
}

// actual is the shift of the player's board that a shift of the outlook stands for.
func (o *outlook) actual(s shift) shift {
	if o.sideways {
		s.direction = transposedDirections[s.direction]
	}
	return s
}

// moves takes a line of the outlook so many squares, the shorter way round.
func (o *outlook) moves(s shift, squares int) []rules.Move {
	way, count := s.shorterWay(squares, o.board.grid.Width)
	return slices.Repeat([]rules.Move{o.actual(way).move()}, count)
}

// shorterWay returns the shift, and how many of it, that takes a line so many squares. Those may be negative.
func (s shift) shorterWay(squares, size int) (shift, int) {
	forward := (squares%size + size) % size
	if forward <= size/2 {
		return s, forward
	}
	return shift{s.index, s.direction.Opposite()}, size - forward
}

// transposed returns the board with its rows as columns.
func (p *position) transposed() position {
	turned := *p
	for square := range p.grid.Count() {
		x, y := p.grid.XY(square)
		turned.colors[p.grid.At(y, x)] = p.colors[square]
	}
	return turned
}

// filling is a row on its way to being all of one colour.
type filling struct {
	y     int
	color color
	count int // of the row's stickers that have the colour
}

// fullestRows lists the unfinished rows that have the most stickers of one colour.
func (p *position) fullestRows() []filling {
	size := p.grid.Width
	var fullest []filling
	most := 0
	for y := size - 1; y >= 0; y-- {
		var counts [maxSize]int
		for x := range size {
			counts[p.colors[p.grid.At(x, y)]]++
		}
		if slices.Contains(counts[:], size) {
			continue
		}
		for c, count := range counts {
			most = max(most, count)
			if count == most {
				fullest = append(fullest, filling{y: y, color: color(c), count: count})
			}
		}
	}
	return slices.DeleteFunc(fullest, func(f filling) bool { return f.count < most })
}

// finishedRows counts the rows of one colour.
func (p *position) finishedRows() int {
	count := 0
	for y := range p.grid.Height {
		if p.plain(shift{y, grid.East}) {
			count++
		}
	}
	return count
}

// progress counts the stickers that the method has placed: those of the plain rows, and of the fullest other.
func (p *position) progress() int {
	placed := p.finishedRows() * p.grid.Width
	fullest := p.fullestRows()
	if len(fullest) > 0 {
		placed += fullest[0].count
	}
	return placed
}
