package brought

import (
	"errors"
	"math"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/levels"
)

// Level is one reading of a level file. It never changes; WithWall returns another.
type Level struct {
	// Game is the game that the level is for.
	Game game.ID
	// Level is the grid in Parlour's marks.
	Level levels.Level
	// Fault says why the level cannot be played when it is read in this way.
	Fault error
	// Notes says what was assumed or passed over.
	Notes []game.Message
	// Doubt names an assumption that only a person can confirm, if there is one.
	Doubt game.Message
	// Walls lists the marks that could be a maze's wall, and Wall is the one that is.
	Walls []rune
	Wall  rune

	data    []byte   // the file, if it is in Parlour's own form
	drawing *drawing // the grid, if it is not
}

// WithWall reads the same maze with another mark for its wall.
func (l *Level) WithWall(wall rune) *Level { return l.drawing.read(wall).Level }

// Clean returns the file to store. One in Parlour's own form stays as it is, with its comments.
func (l *Level) Clean() []byte {
	if l.data != nil {
		return l.data
	}
	data, err := levels.Format(levels.Kind(l.Game), l.Level)
	if err != nil { // the name would not be read back
		data, err = levels.Format(levels.Kind(l.Game), levels.Level{Rows: l.Level.Rows})
	}
	if err != nil {
		return []byte(strings.Join(l.Level.Rows, "\n") + "\n")
	}
	return data
}

// ownFault is what is wrong with a level that is written in Parlour's own marks.
type ownFault struct{ error }

func (f ownFault) Unwrap() error { return f.error }

// readLevel reads a file as a level of Parlour's or else as another program's maze, if it is meant as either.
func readLevel(data []byte, text string) (level *Level, isLevel bool) {
	own, parses := readOwnLevel(data)
	if own.Fault == nil && !nameIsARow(own.Level) {
		return own, true
	}
	lines := linesOf(text)
	grid, isGrid := findDrawing(lines)
	if !isGrid {
		own.Fault = ownFault{own.Fault}
		return own, parses || isMostlyGround(lines)
	}
	foreign := grid.readLikeliest()
	if foreign.Fault == nil || !grid.isInOwnMarks() {
		return foreign, true
	}
	if own.Fault != nil {
		own.Fault = ownFault{own.Fault}
	}
	return own, true
}

// nameIsARow catches a maze that is one row higher than wide, and has its start or exit in the first.
func nameIsARow(level levels.Level) bool {
	hasOnlyMarks := strings.Trim(level.Name, "#.SE") == ""
	return hasOnlyMarks && strings.ContainsAny(level.Name, "#.") && len(level.Name) == len(level.Rows)
}

// isMostlyGround reports whether a file is at least a scrap of a level.
func isMostlyGround(lines []line) bool {
	return shareOf(lines, func(text string) bool {
		ground := strings.Count(text, "#") + strings.Count(text, ".")
		return ground > 0 && 2*ground >= len(strings.Join(wordsIn(text), ""))
	}) >= 0.5
}

// readOwnLevel reads a file as the level of the game whose reader gets furthest in it.
func readOwnLevel(data []byte) (best *Level, parses bool) {
	furthest := -1
	for _, g := range catalog.Taking(game.Levels) {
		level, err := levels.Parse(levels.Kind(g.ID), data)
		if reachOf(err) > furthest {
			furthest = reachOf(err)
			best = &Level{Game: g.ID, Level: level, Fault: err, data: data}
		}
	}
	if best.Fault != nil {
		return best, false
	}
	best.Fault = Judge(best.Game, data)
	return best, true
}

// reachOf says how far into a file a reader got. A later line is further than any column.
func reachOf(err error) int {
	const longestLine = 1 << 16
	if err == nil {
		return math.MaxInt
	}
	fault, hasPlace := errors.AsType[*levels.Fault](err)
	if !hasPlace {
		return 0
	}
	if fault.Cause.ID != "level.unknownMark" && fault.Cause.ID != "level.notSquare" {
		return math.MaxInt - 1 // the marks are this game's, and the fault would be the same in any
	}
	return fault.Line*longestLine + fault.Column
}

// Judge has the game itself read a level's file, so that a fault comes with its line.
func Judge(id game.ID, data []byte) error {
	const noBuiltInName = "."
	code := game.Code{Game: id}.With(game.LevelKey, noBuiltInName)
	_, err := catalog.Begin(code, func(string) ([]byte, error) { return data, nil })
	if wrong, ok := errors.AsType[*game.OptionError](err); ok {
		return wrong.Cause
	}
	return err
}
