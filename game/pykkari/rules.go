package pykkari

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// The limits of the world's width and height, walls included.
const (
	shortestSide = 3
	longestSide  = 99
)

// The robot's commands.
const (
	step rules.Move = iota
	turnRight
	paintFloor
)

var commandNames = []string{step: "step", turnRight: "right", paintFloor: "paint"}

type position struct {
	rules.Solo
	world   grid.Grid
	robot   grid.Square
	facing  grid.Direction
	painted bool

	// A watched robot obeys its machine. A driven one keeps the player's commands.
	watched bool
	machine machine
	driven  *streak
}

func start(setup *game.Setup) (game.State, error) {
	p := position{
		world:   grid.Grid{Width: setup.Number(widthKey), Height: setup.Number(heightKey)},
		watched: setup.Text(modeKey) == watchMode,
	}
	p.robot = p.squareAt(setup.Number(xKey), setup.Number(yKey))
	p.facing, _ = grid.ParseDirection(setup.Text(facingKey)) // the option allows nothing else
	return rules.Start(p), nil
}

// squareAt returns the square at an x and y as the game counts them, from the left and top walls.
func (p *position) squareAt(x, y int) grid.Square { return p.world.At(x, p.world.Height-1-y) }

// place is the opposite of squareAt.
func (p *position) place(square grid.Square) (x, y int) {
	x, y = p.world.XY(square)
	return x, p.world.Height - 1 - y
}

func (p *position) centre() grid.Square { return p.world.At(p.world.Width/2, p.world.Height/2) }

// toCentre counts the steps from a square to the centre.
func (p *position) toCentre(square grid.Square) int { return p.world.Manhattan(square, p.centre()) }

func (p *position) isWall(square grid.Square) bool {
	x, y := p.world.XY(square)
	return x == 0 || y == 0 || x == p.world.Width-1 || y == p.world.Height-1
}

func (p *position) ahead() grid.Square {
	square, _ := p.world.Step(p.robot, p.facing) // the walls keep the robot off the edge
	return square
}

// wallAhead is the robot's only sensor.
func (p *position) wallAhead() bool { return p.isWall(p.ahead()) }

func (p *position) Result() game.Result {
	if p.painted && p.robot != p.centre() {
		return game.Lost
	}
	return rules.WonIf(p.painted)
}

func (p *position) Board() string { return p.world.Text(p.mark) }

// mark is a square's character on the board.
func (p *position) mark(square grid.Square) byte {
	switch {
	case square == p.robot:
		return p.facing.Arrow()
	case p.isWall(square):
		return '#'
	}
	return '.'
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	if !p.wallAhead() {
		moves = append(moves, step)
	}
	return append(moves, turnRight, paintFloor)
}

func (p *position) Check(move rules.Move) error {
	if move == step && p.wallAhead() {
		return game.Say("pykkari.wall")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	if p.watched {
		p.keepUp(move)
	} else {
		p.driven = p.driven.then(move)
	}
	p.obey(move)
}

func (p *position) obey(command rules.Move) {
	switch command {
	case step:
		p.robot = p.ahead()
	case turnRight:
		p.facing = p.facing.Right()
	default:
		p.painted = true
	}
}

func (*position) Parse(text string) (rules.Move, bool) {
	command := slices.Index(commandNames, text)
	return rules.Move(command), command >= 0
}

func (*position) Format(move rules.Move) string { return commandNames[move] }
