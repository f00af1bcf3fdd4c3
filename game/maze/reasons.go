package maze

import (
	"context"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// choice is the ways that are open to the explorer, each given by its first square.
type choice struct {
	*position
	// advised starts the way that the advice takes.
	advised grid.Square
	// behind is the square that the explorer came from. Before the first step it is the explorer's own.
	behind grid.Square
	// others start all the remaining ways.
	others []grid.Square
}

// explain says why the advised way is the one to take. It marks only lit squares and the exit, so the dark stays dark.
func explain(_ context.Context, state game.State, advice game.Advice) game.Reason {
	p := rules.Of[position](state)
	c := newChoice(&p, state.Last(), advice.Line[0])
	view := p.viewpoint()
	step := advice.Line[:1]
	turnsBack := c.advised == c.behind
	goesOn := c.behind != p.explorer && !turnsBack
	switch {
	case p.litAllTheWay(advice.Line):
		return view.Reason("maze.exitInSight", advice.Line, p.exit)
	case len(c.others) == 0 && goesOn:
		return view.Reason("maze.passage", p.alongPassage(advice.Line), c.behind)
	case len(c.others) == 0:
		return view.Reason("maze.onlyWay", step, p.explorer)
	case c.othersEndInSight():
		return view.Reason("maze.blindInSight", step, c.others...)
	case c.othersEndBlind() && turnsBack:
		return view.Reason("maze.blindAhead", step, c.others...)
	case c.othersEndBlind():
		return view.Reason("maze.blind", step, c.others...)
	case p.maze.Manhattan(c.advised, p.exit) < p.maze.Manhattan(p.explorer, p.exit):
		return view.Reason("maze.towardExit", step, p.exit)
	}
	return view.Reason("maze.detour", step, p.exit)
}

func newChoice(p *position, last, advised game.Move) choice {
	c := choice{position: p, advised: p.stepFrom(p.explorer, advised), behind: p.explorer}
	cameBy, hasMoved := grid.ParseDirection(string(last))
	if hasMoved {
		c.behind, _ = p.maze.Step(p.explorer, cameBy.Opposite())
	}
	for _, square := range p.floorBeside(p.explorer) {
		if square != c.advised && square != c.behind {
			c.others = append(c.others, square)
		}
	}
	return c
}

// othersEndBlind reports whether the other ways lead to the exit only back through the explorer's square.
func (c choice) othersEndBlind() bool {
	distances := c.maze.Distances(c.exit, c.openApartFromExplorer)
	leadsOut := func(square grid.Square) bool { return distances[square] != grid.Unreachable }
	return !slices.ContainsFunc(c.others, leadsOut)
}

// othersEndInSight reports whether the torch is enough to show that: it lights all their floor and the walls round it.
func (c choice) othersEndInSight() bool {
	if !c.othersEndBlind() {
		return false
	}
	lit := c.lit()
	mayBeOpen := func(square grid.Square) bool {
		return c.openApartFromExplorer(square) || !slices.Contains(lit, square)
	}
	for _, first := range c.others {
		for square, distance := range c.maze.Distances(first, mayBeOpen) {
			if distance != grid.Unreachable && !slices.Contains(lit, grid.Square(square)) {
				return false
			}
		}
	}
	return true
}

func (p *position) openApartFromExplorer(square grid.Square) bool {
	return square != p.explorer && p.maze.Open(square)
}

// litAllTheWay reports whether the torch lights every square of a line.
func (p *position) litAllTheWay(line []game.Move) bool {
	lit := p.lit()
	square := p.explorer
	for _, move := range line {
		square = p.stepFrom(square, move)
		if !slices.Contains(lit, square) {
			return false
		}
	}
	return true
}

// alongPassage cuts a line at its first fork.
func (p *position) alongPassage(line []game.Move) []game.Move {
	square := p.explorer
	for i, move := range line {
		square = p.stepFrom(square, move)
		if len(p.floorBeside(square)) > 2 {
			return line[:i+1]
		}
	}
	return line
}

// floorBeside lists the squares that can be stepped to from one.
func (p *position) floorBeside(from grid.Square) []grid.Square {
	var squares []grid.Square
	for _, move := range rules.Steps(nil, p.maze.Grid, from, p.maze.Open) {
		square, _ := p.maze.Step(from, grid.Direction(move))
		squares = append(squares, square)
	}
	return squares
}

// stepFrom is the square that a legal move leads to.
func (p *position) stepFrom(from grid.Square, move game.Move) grid.Square {
	d, _ := grid.ParseDirection(string(move))
	to, _ := p.maze.Step(from, d)
	return to
}
