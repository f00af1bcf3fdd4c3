// Package levels holds the built-in levels and word lists, and reads and
// writes their files. It deals in text only: each game judges whether a level can be played.
//
// Every error can be put into words by game.Explain. One with a place in a level is a *Fault.
package levels

import (
	"strings"

	"parlour/game"
	"parlour/levels/plaintext"
)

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

// LongestName is the most characters of a level's name that are kept.
const LongestName = 60

// marksOf holds the characters that each kind of grid is made of.
var marksOf = map[Kind]string{Maze: "#.SE", Picnic: "#.o^>v<"}

// hasMark reports whether a character may stand in this kind of grid.
func (k Kind) hasMark(character rune) bool { return strings.ContainsRune(marksOf[k], character) }

// countMarks counts the characters of a text that may stand in this kind of grid.
func (k Kind) countMarks(text string) int {
	count := 0
	for _, character := range text {
		if k.hasMark(character) {
			count++
		}
	}
	return count
}

// Level is a grid of marks, with a name that may be empty.
//
// A maze has S for a start that is not bottom left, and E for an exit that is not top right.
// Its width and height may differ, while a picnic is square.
type Level struct {
	Name string
	// Rows are the grid, top row first.
	Rows []string
	// source holds the line of the file that each row came from.
	source []line
}

// hasSource reports whether a row was read from a file.
func (l Level) hasSource(y int) bool { return y < len(l.source) }

// Board is the grid as a game code writes it.
func (l Level) Board() string { return strings.Join(l.Rows, "/") }

// Format writes a level as a file. It refuses a grid that Parse would refuse,
// and a name that Parse would not read back, such as one that looks like a row.
func Format(kind Kind, level Level) ([]byte, error) {
	level.source = nil // the rows may have changed since they were read
	level, err := level.settle(kind)
	if err != nil {
		return nil, err
	}
	name := plaintext.Tidy(level.Name)
	if name == "" {
		return level.formatNameless(kind), nil
	}
	data := []byte(name + "\n" + level.grid())
	read, err := Parse(kind, data)
	if err != nil || read.Name != name {
		return nil, game.Say("level.badName").WithNumber("Max", LongestName)
	}
	return data, nil
}

// grid is the rows as a file has them.
func (l Level) grid() string { return strings.Join(l.Rows, "\n") + "\n" }

// formatNameless writes a settled level's grid alone. Above a plain square maze,
// a first row with S or E in it would be read as a name, so such a maze is made square.
func (l Level) formatNameless(kind Kind) []byte {
	read, _ := Parse(kind, []byte(l.grid())) // only the name matters
	if kind == Maze && read.Name != "" {
		l = l.widened()
	}
	return []byte(l.grid())
}
