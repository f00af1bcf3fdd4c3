// Package levels holds the built-in levels and word lists, and reads and
// writes their files. It deals in text only: each game judges whether a level can be played.
package levels

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"parlour/game"
)

//go:embed maze picnic words
var files embed.FS

// Kind is the game that a level is for.
type Kind string

// The kinds of level.
const (
	Maze   Kind = "maze"
	Picnic Kind = "picnic"
)

// The least and the most squares on a level's side.
const (
	MinSize = 5
	MaxSize = 101
)

func (k Kind) marks() string {
	if k == Maze {
		return "#."
	}
	return "#.o^>v<"
}

// Level is a square grid of marks, with a name that may be empty.
type Level struct {
	Name string
	// Rows are the grid, top row first.
	Rows []string
	// lines holds the line of the file that each row came from.
	lines []int
}

// Board is the grid as a game code writes it.
func (l Level) Board() string { return strings.Join(l.Rows, "/") }

// Fault returns an error that places a cause at a square, by its row and column from 0 at the top left.
func (l Level) Fault(row, column int, cause game.Message) error {
	line := row + 1
	if row < len(l.lines) {
		line = l.lines[row]
	}
	return game.Say("level.fault").WithNumber("Line", line).WithNumber("Column", column+1).WithMessage("Cause", cause)
}

// Parse reads a level file.
func Parse(kind Kind, data []byte) (Level, error) {
	var level Level
	for i, line := range strings.Split(string(data), "\n") {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == ';':
		case level.Name == "" && len(level.Rows) == 0 && strings.Trim(line, kind.marks()) != "":
			level.Name = line
		default:
			level.Rows, level.lines = append(level.Rows, line), append(level.lines, i+1)
		}
	}
	return level, level.check(kind)
}

// ParseBoard reads a grid as a game code writes it.
func ParseBoard(kind Kind, board string) (Level, error) {
	level := Level{Rows: strings.Split(board, "/")}
	return level, level.check(kind)
}

func (l Level) check(kind Kind) error {
	size := len(l.Rows)
	for row, text := range l.Rows {
		for column, mark := range []rune(text) {
			if !strings.ContainsRune(kind.marks(), mark) {
				return l.Fault(row, column, game.Say("level.unknownMark").Quoting("Mark", string(mark)).With("Marks", kind.marks()))
			}
		}
		if width := len(l.Rows[0]); len(text) != width {
			return l.Fault(row, min(width, len(text)), game.Say("level.ragged").WithNumber("Found", len(text)).WithNumber("Wanted", width))
		}
	}
	if size < MinSize || size > MaxSize || len(l.Rows[0]) != size {
		return l.Fault(max(0, size-1), 0, game.Say("level.notSquare").WithNumber("Min", MinSize).WithNumber("Max", MaxSize))
	}
	return nil
}

// BuiltIn lists the levels that come with Parlour, easiest first. The caller must not change them.
func BuiltIn(kind Kind) []Level { return builtIn()[kind] }

var builtIn = sync.OnceValue(func() map[Kind][]Level {
	all := map[Kind][]Level{}
	for _, kind := range []Kind{Maze, Picnic} {
		paths, _ := fs.Glob(files, string(kind)+"/*.txt") // the pattern is valid
		for _, path := range paths {
			level, err := Parse(kind, embedded(path))
			if err != nil {
				panic(path + ": " + err.Error())
			}
			all[kind] = append(all[kind], level)
		}
	}
	return all
})

func embedded(path string) []byte {
	data, err := files.ReadFile(path)
	if err != nil {
		panic(err) // the file is compiled in
	}
	return data
}
