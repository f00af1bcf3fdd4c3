package maze

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
)

// entrance is the bottom left square.
const entrance grid.Square = 0

// exitOf is the top right square.
func exitOf(g grid.Grid) grid.Square { return g.Count() - 1 }

type position struct {
	rules.Solo
	maze     *terrain.Map
	explorer grid.Square
}

// begin judges a level and returns its first position.
func begin(level terrain.Map) (game.State, error) {
	exit := exitOf(level.Grid)
	switch {
	case !level.Open(entrance):
		return nil, level.Fault(entrance, "level.startBlocked")
	case !level.Open(exit):
		return nil, level.Fault(exit, "maze.exitBlocked")
	case level.Distances(entrance, level.Open)[exit] == grid.Unreachable:
		return nil, level.Fault(exit, "maze.exitCutOff")
	}
	return rules.Start(position{maze: &level, explorer: entrance}), nil
}

// lit lists the squares that the torch lights, some of them more than once.
func (p *position) lit() []grid.Square {
	squares := []grid.Square{p.explorer}
	// shine takes one step of light, and reports whether it falls on floor.
	shine := func(from grid.Square, dx, dy int) (grid.Square, bool) {
		to, onBoard := p.maze.Offset(from, dx, dy)
		if !onBoard || p.betweenWalls(from, dx, dy) {
			return to, false
		}
		squares = append(squares, to)
		return to, p.maze.Open(to)
	}
	for _, d := range grid.Directions {
		dx, dy := d.Offset()
		rx, ry := d.Right().Offset()
		if beside, floor := shine(p.explorer, dx, dy); floor {
			shine(beside, dx-rx, dy-ry)
			shine(beside, dx, dy)
			shine(beside, dx+rx, dy+ry)
		}
		if diagonal, floor := shine(p.explorer, dx+rx, dy+ry); floor {
			shine(diagonal, dx+rx, dy+ry)
		}
	}
	return squares
}

// betweenWalls reports whether a step that stays on the board is diagonal, with a wall on either hand.
func (p *position) betweenWalls(from grid.Square, dx, dy int) bool {
	across, _ := p.maze.Offset(from, dx, 0)
	along, _ := p.maze.Offset(from, 0, dy)
	return dx != 0 && dy != 0 && !p.maze.Open(across) && !p.maze.Open(along)
}

func (p *position) Result() game.Result { return rules.WonIf(p.explorer == exitOf(p.maze.Grid)) }

func (p *position) Board() string {
	lit := p.lit()
	return p.maze.Text(func(square grid.Square) byte {
		switch {
		case square == p.explorer:
			return 'P'
		case slices.Contains(lit, square):
			return p.maze.Marks[square]
		}
		return '?'
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	return rules.Steps(moves, p.maze.Grid, p.explorer, p.maze.Open)
}

// Check calls the maze's edge a wall too, for it is drawn as one.
func (p *position) Check(move rules.Move) error {
	if rules.CheckStep(move, p.maze.Grid, p.explorer, p.maze.Open, "") != nil {
		return game.Say("maze.wall")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	p.explorer, _ = p.maze.Step(p.explorer, grid.Direction(move))
}

func (*position) Parse(text string) (rules.Move, bool) {
	d, ok := grid.ParseDirection(text)
	return rules.Move(d), ok
}

func (*position) Format(move rules.Move) string { return grid.Direction(move).String() }
