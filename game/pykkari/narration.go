package pykkari

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// diagramSide is the most squares that a diagram shows each way. Of a larger world it shows those round the robot.
const diagramSide = 21

var headings = [...]game.MessageID{
	grid.North: "pykkari.look.facesNorth",
	grid.East:  "pykkari.look.facesEast",
	grid.South: "pykkari.look.facesSouth",
	grid.West:  "pykkari.look.facesWest",
}

// diagram draws the world with X above it and Y on its left.
func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	robotX, robotY := p.place(p.robot)
	columns := inView(robotX, p.world.Width)
	rows := inView(robotY, p.world.Height)
	margin := len(strconv.Itoa(slices.Max(rows)))
	width := len(strconv.Itoa(slices.Max(columns)))

	header := strings.Repeat(" ", margin+1)
	for _, x := range columns {
		header += fmt.Sprintf(" %*d", width, x)
	}
	lines := []game.Message{game.Verbatim(header)}
	for _, y := range rows {
		line := fmt.Sprintf("%*d ", margin, y)
		for _, x := range columns {
			line += fmt.Sprintf(" %*c", width, p.diagramMark(p.squareAt(x, y)))
		}
		lines = append(lines, game.Verbatim(line))
	}
	return lines
}

// inView lists the coordinates that a diagram shows, along a side of that length.
func inView(robot, length int) []int {
	coordinates := make([]int, min(length, diagramSide))
	first := max(0, min(robot-diagramSide/2, length-diagramSide))
	for i := range coordinates {
		coordinates[i] = first + i
	}
	return coordinates
}

// diagramMark is a square's character on the board, or a plus for the empty centre.
func (p *position) diagramMark(square grid.Square) byte {
	if square == p.centre() && square != p.robot {
		return '+'
	}
	return p.mark(square)
}

func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	sentences := []game.Message{
		game.Say("pykkari.look.world").WithNumber("Width", p.world.Width).WithNumber("Height", p.world.Height),
		p.sayAt("pykkari.look.centre", p.centre()),
		p.sayAt("pykkari.look.robot", p.robot),
		game.Say(headings[p.facing]),
	}
	return append(sentences, p.surroundings()...)
}

// lookAt tells what is at a place that is written as X and Y, such as "4,3".
func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	square, found := p.parsePlace(place)
	switch {
	case !found:
		last := fmt.Sprintf("%d,%d", p.world.Width-1, p.world.Height-1)
		return game.Message{}, game.Say("pykkari.look.noPlace").Quoting("Place", place).With("Last", last)
	case square == p.robot:
		return p.sayAt("pykkari.look.robot", square), nil
	case square == p.centre():
		return p.sayAt("pykkari.look.centre", square), nil
	case p.isWall(square):
		return p.sayAt("pykkari.look.wall", square), nil
	default:
		return p.sayAt("pykkari.look.floor", square), nil
	}
}

// parsePlace reads X and Y, with a comma or a space between them.
func (p *position) parsePlace(place string) (grid.Square, bool) {
	numbers := strings.Fields(strings.ReplaceAll(place, ",", " "))
	if len(numbers) != 2 {
		return 0, false
	}
	x, err := strconv.Atoi(numbers[0])
	if err != nil || x < 0 || x >= p.world.Width {
		return 0, false
	}
	y, err := strconv.Atoi(numbers[1])
	if err != nil || y < 0 || y >= p.world.Height {
		return 0, false
	}
	return p.squareAt(x, y), true
}

func happened(before, after game.State) []game.Message {
	from := rules.Of[position](before)
	to := rules.Of[position](after)
	switch {
	case to.painted:
		return []game.Message{to.sayAt("pykkari.look.painted", to.robot)}
	case to.robot != from.robot:
		return append([]game.Message{to.sayAt("pykkari.look.stepped", to.robot)}, to.surroundings()...)
	default:
		return append([]game.Message{game.Say(headings[to.facing])}, to.surroundings()...)
	}
}

// surroundings tells what matters for the next command: being on the centre, and a wall ahead.
func (p *position) surroundings() []game.Message {
	var sentences []game.Message
	if p.robot == p.centre() {
		sentences = append(sentences, game.Say("pykkari.look.onCentre"))
	}
	if p.wallAhead() {
		sentences = append(sentences, game.Say("pykkari.look.wallAhead"))
	}
	return sentences
}

// sayAt fills a message's blanks X and Y with the place of a square.
func (p *position) sayAt(id game.MessageID, square grid.Square) game.Message {
	x, y := p.place(square)
	return game.Say(id).WithNumber("X", x).WithNumber("Y", y)
}
