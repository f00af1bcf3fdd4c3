package pykkari

import (
	"time"

	"parlour/game"
	"parlour/game/internal/rules"
)

// statement is what one line of the program does. Its value is the message that shows it.
type statement game.MessageID

const (
	doStep  statement = "pykkari.code.step"
	doRight statement = "pykkari.code.right"
	doPaint statement = "pykkari.code.paint"

	twice         statement = "pykkari.code.twice"
	whileNoWall   statement = "pykkari.code.whileNoWall"
	whilePositive statement = "pykkari.code.whilePositive"

	reset     statement = "pykkari.code.reset"
	countUp   statement = "pykkari.code.countUp"
	countDown statement = "pykkari.code.countDown"
	halve     statement = "pykkari.code.halve"
)

// roundCount is how often the statement twice goes round: once for each pair of walls.
const roundCount = 2

// commands are the statements that move the robot, by their move.
var commands = [...]statement{step: doStep, turnRight: doRight, paintFloor: doPaint}

// line is a statement and its indentation. A loop repeats the deeper lines that follow it.
type line struct {
	depth int
	does  statement
	// remark, if any, is a comment that stands above the line.
	remark game.MessageID
}

// program finds the middle between two facing walls, turns, and does so again.
// The machine runs this very text, and the scene lists it.
var program = [...]line{
	{0, twice, ""},
	{1, whileNoWall, "pykkari.remark.findWall"},
	{2, doStep, ""},
	{1, doRight, ""},
	{1, doRight, ""},
	{1, reset, "pykkari.remark.measure"},
	{1, whileNoWall, ""},
	{2, doStep, ""},
	{2, countUp, ""},
	{1, doRight, ""},
	{1, doRight, ""},
	{1, halve, "pykkari.remark.halfWay"},
	{1, whilePositive, ""},
	{2, doStep, ""},
	{2, countDown, ""},
	{1, doRight, ""},
	{0, doPaint, ""},
}

// following returns the line that runs once a line, with all that it repeats,
// is done: the next of the same depth, or else the head of its loop.
func following(at int) int {
	depth := program[at].depth
	next := at + 1
	for next < len(program) && program[next].depth > depth {
		next++
	}
	if next == len(program) || program[next].depth == depth {
		return next
	}
	for program[at].depth >= depth {
		at--
	}
	return at
}

// machine is all that the robot knows. It never sees the world, only its sensor.
type machine struct {
	running, next int // lines: that of the last command, and the one to go on from
	n, rounds     int // the program's counter, and the rounds that it has begun
}

// run goes on to the next command, and returns it.
func (m *machine) run(wallAhead bool) rules.Move {
	for {
		at := m.next
		m.next = following(at)
		if m.evaluate(program[at].does, wallAhead) {
			m.next = at + 1
		}
		for move, command := range commands {
			if program[at].does == command {
				m.running = at
				return rules.Move(move)
			}
		}
	}
}

// evaluate does a statement's sums, and reports whether it is a loop that goes round once more.
func (m *machine) evaluate(does statement, wallAhead bool) bool {
	switch does {
	case twice:
		m.rounds++
		return m.rounds <= roundCount
	case whileNoWall:
		return !wallAhead
	case whilePositive:
		return m.n > 0
	case reset:
		m.n = 0
	case countUp:
		m.n++
	case countDown:
		m.n--
	case halve:
		m.n /= 2
	case doStep, doRight, doPaint:
	}
	return false
}

// stride is how long a watched robot takes over a command. It hurries across a large world.
func (p *position) stride(command rules.Move) time.Duration {
	const leisurely, hurried = 380 * time.Millisecond, 50 * time.Millisecond
	if command != step {
		return leisurely
	}
	return max(hurried, min(leisurely, 6*time.Second/time.Duration(p.world.Width+p.world.Height)))
}

// auto gives a watched robot's next command, once it has had time for the last.
func auto(state game.State) (game.Move, time.Duration) {
	p := rules.Of[position](state)
	if !p.watched {
		return "", 0
	}
	wait := time.Second
	if last, moved := p.Parse(string(state.Last())); moved {
		wait = p.stride(last)
	}
	return game.Move(p.Format(p.machine.run(p.wallAhead()))), wait
}
