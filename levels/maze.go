package levels

import (
	"slices"
	"strings"

	"parlour/game"
)

// The marks of a maze.
const (
	wallMark  = '#'
	floorMark = '.'
	startMark = 'S'
	exitMark  = 'E'
)

// capitalEnds lets a start and an exit be typed in either case, as all of a game code may.
var capitalEnds = strings.NewReplacer("s", "S", "e", "E")

// square is a place in a grid, from 0 at the top left.
type square struct{ x, y int }

// usualEnds returns the corners where a maze starts and ends unless it says otherwise.
func (l Level) usualEnds() (start, exit square) {
	return square{0, len(l.Rows) - 1}, square{len(l.Rows[0]) - 1, 0}
}

// settleMaze gives a checked maze its one form: a square, with a start and an exit marked only away from their corners.
func (l Level) settleMaze() (Level, error) {
	usualStart, usualExit := l.usualEnds()
	start, err := l.findEnd(startMark, usualStart, game.Say("level.twoStarts"))
	if err != nil {
		return l, err
	}
	exit, err := l.findEnd(exitMark, usualExit, game.Say("level.twoExits"))
	if err != nil {
		return l, err
	}
	if start == exit {
		return l, l.Fault(start.x, start.y, game.Say("level.startOnExit"))
	}

	filled := l.filledOut()
	usualStart, usualExit = filled.usualEnds()
	// A wall in a corner is for the game to refuse. But once the corner has moved, the game could not point at it.
	if start != usualStart && l.markAt(start) == wallMark {
		return l, l.Fault(start.x, start.y, game.Say("level.startBlocked"))
	}
	if exit != usualExit && l.markAt(exit) == wallMark {
		return l, l.Fault(exit.x, exit.y, game.Say("maze.exitBlocked"))
	}
	filled.markEnd(startMark, start, usualStart)
	filled.markEnd(exitMark, exit, usualExit)
	return filled, nil
}

// findEnd returns the square that has a mark, or the usual one if none has.
func (l Level) findEnd(mark byte, usual square, ifTwice game.Message) (square, error) {
	end := usual
	found := false
	for y, row := range l.Rows {
		for x := range len(row) {
			if row[x] != mark {
				continue
			}
			if found {
				return end, l.Fault(x, y, ifTwice)
			}
			end = square{x, y}
			found = true
		}
	}
	return end, nil
}

// filledOut returns a copy made square by walls to the right or below, so that every square keeps its place.
func (l Level) filledOut() Level {
	side := max(len(l.Rows), len(l.Rows[0]))
	l.Rows = slices.Concat(l.Rows, make([]string, side-len(l.Rows)))
	for y, row := range l.Rows {
		l.Rows[y] = row + strings.Repeat(string(wallMark), side-len(row))
	}
	return l
}

// markEnd marks a start or an exit, unless it is in its usual corner.
func (l Level) markEnd(mark byte, end, usual square) {
	if end != usual {
		l.setMark(end, mark)
	} else if l.markAt(end) == mark {
		l.setMark(end, floorMark)
	}
}

func (l Level) markAt(at square) byte { return l.Rows[at.y][at.x] }

func (l Level) setMark(at square, mark byte) {
	row := []byte(l.Rows[at.y])
	row[at.x] = mark
	l.Rows[at.y] = string(row)
}
