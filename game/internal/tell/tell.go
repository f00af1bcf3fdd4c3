// Package tell holds what the games' narrations share: diagrams of grids, and lists of things.
package tell

import (
	"fmt"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
)

// Grid draws a board with its row numbers on the left and its column letters underneath.
// Each square is a short text, and all are padded to the widest.
func Grid(g grid.Grid, square func(grid.Square) string) []game.Message {
	width := 1
	for s := range g.Count() {
		width = max(width, len([]rune(square(s))))
	}
	margin := len(grid.RowName(g.Height - 1))
	line := func(label string, cell func(x int) string) game.Message {
		text := fmt.Sprintf("%*s ", margin, label)
		for x := range g.Width {
			text += fmt.Sprintf(" %*s", width, cell(x))
		}
		return game.Verbatim(text)
	}

	var lines []game.Message
	for y := g.Height - 1; y >= 0; y-- {
		lines = append(lines, line(grid.RowName(y), func(x int) string { return square(g.At(x, y)) }))
	}
	return append(lines, line("", grid.ColumnName))
}

// Board draws a board that is written as rows joined by slashes, with one character to a square.
func Board(board string) []game.Message {
	g, marks, _ := grid.Read(board) // it is the game's own
	return Grid(g, func(s grid.Square) string { return string(marks[s]) })
}

// List joins things as a sentence does: "a", "a and b", "a, b and c". With none it says "none".
func List(things ...game.Message) game.Message {
	if len(things) == 0 {
		return game.Say("look.none")
	}
	list := things[0]
	for i, thing := range things[1:] {
		joint := game.MessageID("look.comma")
		if i == len(things)-2 {
			joint = "look.and"
		}
		list = game.Say(joint).WithMessage("First", list).WithMessage("Second", thing)
	}
	return list
}

// Squares lists squares by their names.
func Squares(g grid.Grid, squares []grid.Square) game.Message {
	names := make([]game.Message, len(squares))
	for i, s := range squares {
		names[i] = game.Verbatim(g.Name(s))
	}
	return List(names...)
}

// Square reads the name of a square that the player asks about, or says that there is none.
func Square(g grid.Grid, place string) (grid.Square, error) {
	s, ok := g.Parse(strings.ToLower(place))
	if !ok {
		last := g.Name(g.Count() - 1)
		return 0, game.Say("look.noSquare").Quoting("Place", place).With("Last", last)
	}
	return s, nil
}
