package robot

import (
	"strings"
	"unicode/utf8"

	"parlour/game"
	"parlour/game/pykkari/internal/fault"
)

// The marks of the robot, by direction.
const (
	plainRobots   = "^>v<"
	paintedRobots = "NESW"
)

var squaresByMark = map[rune]Square{
	' ': {},
	'#': {Wall: true},
	'.': {Painted: true},
	'b': {Box: true},
	'B': {Box: true, Painted: true},
	'C': {Cones: 1, Painted: true},
}

// ErrTooLarge is the error of a world with too many squares on a side.
var ErrTooLarge = game.Say("python.world.tooLarge").WithNumber("Limit", MostSquares)

var errOneRobot = game.Say("python.world.oneRobot")

// Parse reads a world as create_world does. Any error is a game.Message.
func Parse(text string) (*World, error) {
	world, hasRobot, err := ParsePicture(text)
	if err != nil {
		return nil, err
	}
	if !hasRobot {
		return nil, errOneRobot
	}
	return world, nil
}

// ParsePicture reads a world that may have no robot, such as the goal of a task.
func ParsePicture(text string) (world *World, hasRobot bool, err error) {
	rows := strings.SplitN(strings.Trim(text, "\r\n"), "\n", MostSquares+1)
	world = &World{Height: len(rows)}
	for y, row := range rows {
		rows[y] = strings.Trim(row, "\r")
		world.Width = max(world.Width, utf8.RuneCountInString(rows[y]))
	}
	if max(world.Width, world.Height) > MostSquares {
		return nil, false, ErrTooLarge
	}
	world.squares = make([]Square, world.Width*world.Height)
	for y, row := range rows {
		for x, mark := range []rune(row) {
			square, isKnown := squaresByMark[mark]
			robot := strings.IndexRune(plainRobots+paintedRobots, mark)
			switch {
			case robot >= 0 && hasRobot:
				return nil, false, errOneRobot
			case robot >= 0:
				hasRobot = true
				world.Robot = Robot{Place: Place{x, y}, Facing: Direction(robot) % directions}
				square.Painted = robot >= len(plainRobots)
			case '1' <= mark && mark <= '0'+mostCones:
				square.Cones = uint8(mark - '0')
			case !isKnown:
				return nil, false, game.Say("python.world.badMark").With("Text", fault.Character(mark))
			}
			world.squares[y*world.Width+x] = square
		}
	}
	return world, hasRobot, nil
}

// Rows writes the world in the marks that Parse reads. They cannot show paint under several cones.
func (w *World) Rows() []string {
	rows := make([]string, w.Height)
	for y := range rows {
		marks := make([]byte, w.Width)
		for x := range marks {
			marks[x] = w.mark(Place{x, y})
		}
		rows[y] = string(marks)
	}
	return rows
}

// String gives the rows with slashes between them.
func (w *World) String() string { return strings.Join(w.Rows(), "/") }

func (w *World) mark(place Place) byte {
	square := w.At(place)
	byPaint := func(plain, painted byte) byte {
		if square.Painted {
			return painted
		}
		return plain
	}
	switch {
	case place == w.Robot.Place:
		return byPaint(plainRobots[w.Robot.Facing], paintedRobots[w.Robot.Facing])
	case square.Wall:
		return '#'
	case square.Box:
		return byPaint('b', 'B')
	case square.Cones == 1:
		return byPaint('1', 'C')
	case square.Cones > 1:
		return '0' + square.Cones
	}
	return byPaint(' ', '.')
}
