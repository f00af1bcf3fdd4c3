package levels

import (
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

// settleMaze gives a checked maze its one form, with a start and an exit marked only away from their corners.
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

	l.markEnd(startMark, start, usualStart)
	l.markEnd(exitMark, exit, usualExit)
	return l, nil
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

// widened returns a settled maze with one more column, of wall, on its right. Its exit stays where it was.
func (l Level) widened() Level {
	_, corner := l.usualEnds()
	rows := make([]string, len(l.Rows))
	for y, row := range l.Rows {
		rows[y] = row + string(wallMark)
	}
	l.Rows = rows
	if !strings.ContainsRune(l.Board(), exitMark) && l.markAt(corner) != wallMark {
		l.setMark(corner, exitMark)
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
