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
	// source holds the line of the file that each row came from.
	source []line
}

// Board is the grid as a game code writes it.
func (l Level) Board() string { return strings.Join(l.Rows, "/") }

// Fault returns a *Fault that places a cause at a square, by its row and column from 0 at the top left.
func (l Level) Fault(row, column int, cause game.Message) error {
	fault := &Fault{Line: row + 1, Column: column + 1, X: column, Y: row, Cause: cause}
	if row < len(l.source) {
		fault.Line, fault.Column = l.source[row].number, l.source[row].columnOf(column)
	}
	return fault
}

// Fault says what is wrong in a level or a word list, and where.
type Fault struct {
	// Line and Column count from 1, in the file as a text editor shows it. A tab is one column.
	Line, Column int
	// X and Y are a level's square, from 0 at the top left. In a grid that is not square it may lie outside.
	X, Y  int
	Cause game.Message
}

// Message is the whole complaint: the place and the cause.
func (f *Fault) Message() game.Message {
	return game.Say("level.fault").WithNumber("Line", f.Line).WithNumber("Column", f.Column).WithMessage("Cause", f.Cause)
}

func (f *Fault) Error() string { return f.Message().Error() }

// Unwrap returns the Message, for game.Explain.
func (f *Fault) Unwrap() error { return f.Message() }

// Format writes a level as a file. It refuses a grid that Parse would refuse,
// and a name that Parse would not read back, such as one that looks like a row.
func Format(kind Kind, level Level) ([]byte, error) {
	if err := level.check(kind); err != nil {
		return nil, err
	}
	name, grid := tidy(level.Name), strings.Join(level.Rows, "\n")+"\n"
	if name == "" {
		return []byte(grid), nil
	}
	data := []byte(name + "\n" + grid)
	if read, err := Parse(kind, data); err != nil || read.Name != name {
		return nil, game.Say("level.badName").WithNumber("Max", LongestName)
	}
	return data, nil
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
