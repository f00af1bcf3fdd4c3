package pykkari

import (
	"parlour/game"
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
