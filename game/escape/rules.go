package escape

import (
	"cmp"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// The least and the most squares on a side.
const (
	minSize = 11
	maxSize = 21
)

// minefield is what never changes in a game.
type minefield struct {
	grid.Grid
	mined []bool
	calm  bool // matters only to the solver
}

func (f *minefield) mines() []grid.Square {
	return f.Squares(func(square grid.Square) bool { return f.mined[square] })
}

// pursue returns where a chaser stands after a tick. One that is on a mine is gone, and stays.
func (f *minefield) pursue(chaser, runner grid.Square) grid.Square {
	if f.mined[chaser] {
		return chaser
	}
	x, y := f.XY(chaser)
	toX, toY := f.XY(runner)
	dx := toX - x
	dy := toY - y
	if dy*dy > dx*dx { // further up or down than sideways
		return f.At(x, y+cmp.Compare(toY, y))
	}
	return f.At(x+cmp.Compare(toX, x), y)
}

// heading is the way in which a chaser would step now, if at all.
func (f *minefield) heading(chaser, runner grid.Square) (grid.Direction, bool) {
	for _, d := range grid.Directions {
		to, ok := f.Step(chaser, d)
		if ok && to == f.pursue(chaser, runner) {
			return d, true
		}
	}
	return 0, false
}

// position is the runner and the two chasers on a minefield.
type position struct {
	rules.Walking
	field   *minefield
	runner  grid.Square
	chasers [2]grid.Square // one that is gone keeps the square of its mine
}

// opening is the first position on a field that has no mines yet.
func opening(g grid.Grid) position {
	return position{
		field:   &minefield{Grid: g, mined: make([]bool, g.Count())},
		runner:  g.At(g.Width/2, g.Height-1),
		chasers: [...]grid.Square{g.At(0, 0), g.At(g.Width-1, 0)},
	}
}

// gone reports whether a chaser has stepped on a mine.
func (p *position) gone(chaser int) bool { return p.field.mined[p.chasers[chaser]] }

func (p *position) chasersLeft() int {
	left := 0
	for chaser := range p.chasers {
		if !p.gone(chaser) {
			left++
		}
	}
	return left
}

// deadly reports whether the runner loses on a square.
func (p *position) deadly(square grid.Square) bool {
	return p.field.mined[square] || square == p.chasers[0] || square == p.chasers[1]
}

func (p *position) Score() []int { return []int{p.chasersLeft()} }

func (p *position) Result() game.Result {
	if p.deadly(p.runner) {
		return game.Lost
	}
	return rules.WonIf(p.chasersLeft() == 0)
}

func (p *position) Board() string {
	return p.field.Text(func(square grid.Square) byte {
		switch {
		case square == p.runner && p.deadly(square):
			return 'X'
		case square == p.runner:
			return 'P'
		case p.field.mined[square]:
			return '*'
		case p.deadly(square):
			return 'C'
		}
		return '.'
	})
}

// anywhere lets the runner step onto every square, even to his ruin.
func anywhere(grid.Square) bool { return true }

func (p *position) Moves(moves []rules.Move) []rules.Move {
	return append(rules.Steps(moves, p.field.Grid, p.runner, anywhere), rules.Tick)
}

func (p *position) Check(move rules.Move) error {
	return rules.CheckStep(move, p.field.Grid, p.runner, anywhere, "")
}

func (p *position) Apply(move rules.Move) {
	if move != rules.Tick {
		p.runner, _ = p.field.Step(p.runner, grid.Direction(move))
		return
	}
	for i, chaser := range p.chasers {
		p.chasers[i] = p.field.pursue(chaser, p.runner)
	}
}
