package terrain

import (
	"bytes"
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/levels"
)

// Map is a level as a grid of marks. In every game, # is a square that cannot be walked on.
type Map struct {
	grid.Grid
	// Marks holds the level's character for each square.
	Marks []byte

	level levels.Level // that the marks were read from, if any
}

// Filled returns a map with the same mark on every square.
func Filled(size int, mark byte) Map {
	return Map{Grid: grid.Of(size), Marks: bytes.Repeat([]byte{mark}, size*size)}
}

// Read takes a board of even rows, which need not be playable.
func Read(board string) Map {
	rows := strings.Split(board, "/")
	g := grid.Grid{Width: len(rows[0]), Height: len(rows)}
	slices.Reverse(rows) // squares are numbered from the bottom
	return Map{Grid: g, Marks: []byte(strings.Join(rows, ""))}
}

// Title is the level's name, which may be empty.
func (m Map) Title() string { return m.level.Name }

// Board is the map as a game code writes it.
func (m Map) Board() string { return m.Text(func(s grid.Square) byte { return m.Marks[s] }) }

// Open reports whether a square is neither wall nor tree.
func (m Map) Open(s grid.Square) bool { return m.Marks[s] != '#' }

// Fault returns an error that names a square's line and column in the level's file.
func (m Map) Fault(s grid.Square, cause game.MessageID) error {
	x, y := m.XY(s)
	return m.level.Fault(x, m.Height-1-y, game.Say(cause))
}
