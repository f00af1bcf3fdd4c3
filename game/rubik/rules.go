package rubik

import (
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize = 2
	maxSize = 6
)

// color counts from 0; the notation counts from 1.
type color uint8

// shift is a move: a column that goes north or south, or a row that goes east or west.
type shift struct {
	line      int
	direction grid.Direction
}

func shiftOf(move rules.Move) shift {
	line, direction := rules.Split[int, grid.Direction](move)
	return shift{line, direction}
}

func (s shift) move() rules.Move { return rules.Pair(s.line, s.direction) }

// upright reports whether the line is a column.
func (s shift) upright() bool { return s.direction == grid.North || s.direction == grid.South }

// square returns the square at a place along the line, counted against the direction from its front end.
func (s shift) square(g grid.Grid, place int) grid.Square {
	if s.direction == grid.North || s.direction == grid.East {
		place = g.Width - 1 - place
	}
	if s.upright() {
		return g.At(s.line, place)
	}
	return g.At(place, s.line)
}

// moves reports whether a square is on the line.
func (s shift) moves(g grid.Grid, square grid.Square) bool {
	x, y := g.XY(square)
	if s.upright() {
		return x == s.line
	}
	return y == s.line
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

func (p *position) Result() game.Result { return rules.WonIf(p.plainLines() == p.grid.Width) }

func (p *position) Board() string {
	return p.grid.Text(func(square grid.Square) byte { return '1' + byte(p.colors[square]) })
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for _, direction := range grid.Directions {
		for line := range p.grid.Width {
			moves = append(moves, shift{line, direction}.move())
		}
	}
	return moves
}

func (*position) Check(rules.Move) error { return nil }

func (p *position) Apply(move rules.Move) {
	s := shiftOf(move)
	before := p.colors
	for place := range p.grid.Width {
		p.colors[s.square(p.grid, place)] = before[s.square(p.grid, (place+1)%p.grid.Width)]
	}
}

// lineNames are the names of the lines that can go a shift's way.
func (s shift) lineNames() string {
	if s.upright() {
		return "abcdef"
	}
	return "123456"
}

func (s shift) lineName() string { return s.lineNames()[s.line : s.line+1] }

func (p *position) Parse(text string) (rules.Move, bool) {
	if len(text) != 2 {
		return 0, false
	}
	direction, ok := grid.ParseDirection(text[1:])
	s := shift{direction: direction}
	s.line = strings.IndexByte(s.lineNames()[:p.grid.Width], text[0])
	return s.move(), ok && s.line >= 0
}

func (*position) Format(move rules.Move) string {
	s := shiftOf(move)
	return s.lineName() + s.direction.String()
}
