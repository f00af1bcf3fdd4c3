package rubik

import (
	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize   = 2
	usualSize = 4
	maxSize   = 6
)

// color counts from 0; the notation counts from 1.
type color uint8

// shift is a move: a column that goes north or south, or a row that goes east or west.
type shift struct {
	index     int // the number of the column or the row, from 0
	direction grid.Direction
}

func shiftOf(move rules.Move) shift {
	line, direction := rules.Split[int, grid.Direction](move)
	return shift{line, direction}
}

// shiftThrough returns the shift that takes a square's sticker in a direction.
func shiftThrough(g grid.Grid, square grid.Square, direction grid.Direction) shift {
	x, y := g.XY(square)
	s := shift{index: y, direction: direction}
	if s.upright() {
		s.index = x
	}
	return s
}

func (s shift) move() rules.Move { return rules.Pair(s.index, s.direction) }

// upright reports whether the line is a column.
func (s shift) upright() bool { return s.direction == grid.North || s.direction == grid.South }

// square returns the square at a place along the line. Place 0 is the front, whose sticker falls off.
func (s shift) square(g grid.Grid, place int) grid.Square {
	if s.direction == grid.North || s.direction == grid.East {
		place = g.Width - 1 - place
	}
	if s.upright() {
		return g.At(s.index, place)
	}
	return g.At(place, s.index)
}

// covers reports whether a square is on the line.
func (s shift) covers(g grid.Grid, square grid.Square) bool {
	return shiftThrough(g, square, s.direction) == s
}

// position holds the colour of each square.
type position struct {
	rules.Solo
	grid   grid.Grid
	colors [maxSize * maxSize]color
}

// plain reports whether a shift's line is all of one colour.
func (p *position) plain(s shift) bool {
	for place := 1; place < p.grid.Width; place++ {
		if p.colors[s.square(p.grid, place)] != p.colors[s.square(p.grid, 0)] {
			return false
		}
	}
	return true
}

// plainLines counts the rows of one colour, or the columns. A board cannot have both.
func (p *position) plainLines() int {
	count := 0
	for line := range p.grid.Width {
		if p.plain(shift{line, grid.East}) || p.plain(shift{line, grid.North}) {
			count++
		}
	}
	return count
}

func (p *position) solved() bool { return p.plainLines() == p.grid.Width }

func (p *position) Result() game.Result { return rules.WonIf(p.solved()) }

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for _, direction := range grid.Directions {
		for line := range p.grid.Width {
			moves = append(moves, shift{line, direction}.move())
		}
	}
	return moves
}

// Check finds no fault, since every shift is always allowed.
func (*position) Check(rules.Move) error { return nil }

func (p *position) Apply(move rules.Move) {
	s := shiftOf(move)
	before := p.colors
	for place := range p.grid.Width {
		behind := (place + 1) % p.grid.Width
		p.colors[s.square(p.grid, place)] = before[s.square(p.grid, behind)]
	}
}
