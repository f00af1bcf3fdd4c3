package maze

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/terrain"
	"parlour/levels"
)

// The marks of a level and of a board.
const (
	floorMark    = '.'
	wallMark     = '#'
	startMark    = 'S'
	exitMark     = 'E'
	explorerMark = 'P'
	darkMark     = '?'
)

// entranceOf is the square that is marked as the start, or else the bottom left one.
func entranceOf(maze *terrain.Map) grid.Square { return markedOr(maze, startMark, maze.At(0, 0)) }

// exitOf is the square that is marked as the exit, or else the top right one.
func exitOf(maze *terrain.Map) grid.Square { return markedOr(maze, exitMark, topRight(maze.Grid)) }

func topRight(g grid.Grid) grid.Square { return g.Count() - 1 }

// markedOr returns the square that has a mark, or the usual one if none has.
func markedOr(maze *terrain.Map, mark byte, usual grid.Square) grid.Square {
	index := slices.Index(maze.Marks, mark)
	if index < 0 {
		return usual
	}
	return grid.Square(index)
}

// position is the explorer in a maze.
type position struct {
	rules.Solo
	maze     *terrain.Map
	exit     grid.Square
	explorer grid.Square
}

func start(setup *game.Setup) (game.State, error) {
	return terrain.Start(setup, levels.Maze, generate, begin)
}

// begin judges a level and returns its first position.
func begin(level terrain.Map) (game.State, error) {
	entrance := entranceOf(&level)
	exit := exitOf(&level)
	switch {
	case !level.Open(entrance):
		return nil, level.Fault(entrance, "level.startBlocked")
	case !level.Open(exit):
		return nil, level.Fault(exit, "maze.exitBlocked")
	case level.Distances(entrance, level.Open)[exit] == grid.Unreachable:
		return nil, level.Fault(exit, "maze.exitCutOff")
	}
	return rules.Start(position{maze: &level, exit: exit, explorer: entrance}), nil
}

func (p *position) Result() game.Result { return rules.WonIf(p.explorer == p.exit) }

// Board is always square, as the notation has it.
func (p *position) Board() string {
	filled := p.filledOut()
	lit := filled.lit()
	return filled.maze.Text(func(square grid.Square) byte { return filled.mark(square, lit) })
}

// filledOut returns the position in a maze that is made square by walls to the right or below.
func (p *position) filledOut() *position {
	if p.maze.Width == p.maze.Height {
		return p
	}
	filled := terrain.Filled(p.maze.LongerSide(), wallMark)
	moved := func(square grid.Square) grid.Square {
		x, y := p.maze.XY(square)
		return filled.At(x, y+filled.Height-p.maze.Height)
	}
	for square := range p.maze.Count() {
		filled.Marks[moved(square)] = p.maze.Marks[square]
	}
	return &position{maze: &filled, exit: moved(p.exit), explorer: moved(p.explorer)}
}

// mark is the character of a square, given those that are lit.
func (p *position) mark(square grid.Square, lit []grid.Square) byte {
	switch {
	case square == p.explorer:
		return explorerMark
	case !slices.Contains(lit, square):
		return darkMark
	case p.maze.Open(square):
		return floorMark
	}
	return wallMark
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
