// Package compass tells places by where they lie from the player, as in "2 east and 3 north".
// It serves the narration of the games in which a figure walks over a board of any size.
package compass

import (
	"slices"
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/tell"
)

const (
	// mostNamed is the side of the largest board that is drawn whole, and whose squares go by their names.
	mostNamed = 21
	// windowReach is how many squares of a larger board are drawn on each side of the player.
	windowReach = 7
	// edgeMark stands in a window for what lies just off the board.
	edgeMark = '#'
)

// Viewpoint is the player's square on a board.
type Viewpoint struct {
	Grid grid.Grid
	At   grid.Square
}

var ways = [...]game.MessageID{
	grid.North: "compass.north",
	grid.East:  "compass.east",
	grid.South: "compass.south",
	grid.West:  "compass.west",
}

// Way names a direction.
func Way(d grid.Direction) game.Message { return game.Say(ways[d]) }

// Ways lists the directions that pass a test. It is empty if none does.
func Ways(test func(grid.Direction) bool) game.Message {
	var names []game.Message
	for _, d := range grid.Directions {
		if test(d) {
			names = append(names, Way(d))
		}
	}
	if len(names) == 0 {
		return game.Message{}
	}
	return tell.List(names...)
}

// Step tells the step that led to a state, and reports whether its last move was one.
func Step(state game.State) (game.Message, bool) {
	d, isStep := grid.ParseDirection(string(state.Last()))
	if !isStep {
		return game.Message{}, false
	}
	return game.Say("compass.step").WithMessage("Way", Way(d)), true
}

func (v Viewpoint) named() bool { return v.Grid.LongerSide() <= mostNamed }

// Here tells where the player is, and how large the board is.
func (v Viewpoint) Here() game.Message {
	here := game.Say("compass.onSquare").With("Square", v.Grid.Name(v.At))
	if !v.named() {
		x, y := v.Grid.XY(v.At)
		here = game.Say("compass.inColumn").WithNumber("Column", x+1).WithNumber("Row", y+1)
	}
	return here.WithNumber("Width", v.Grid.Width).WithNumber("Height", v.Grid.Height)
}

// Offset tells where a square lies from the player.
func (v Viewpoint) Offset(square grid.Square) game.Message {
	fromX, fromY := v.Grid.XY(v.At)
	x, y := v.Grid.XY(square)
	var legs []game.Message
	add := func(steps int, forward grid.Direction) {
		if steps < 0 {
			steps = -steps
			forward = forward.Opposite()
		}
		if steps > 0 {
			legs = append(legs, game.Say("compass.steps").Counting(steps).WithMessage("Way", Way(forward)))
		}
	}
	add(x-fromX, grid.East)
	add(y-fromY, grid.North)
	if len(legs) == 0 {
		return game.Say("compass.here")
	}
	return tell.List(legs...)
}

// Neighbours lists the ways in which the square beside the player passes a test. It is empty if none does.
func (v Viewpoint) Neighbours(test func(grid.Square) bool) game.Message {
	return Ways(func(d grid.Direction) bool {
		square, onBoard := v.Grid.Step(v.At, d)
		return onBoard && test(square)
	})
}

// Nearest returns at most count of some things, those whose squares are nearest to the player first.
func Nearest[T any](v Viewpoint, count int, things []T, squareOf func(T) grid.Square) []T {
	byDistance := func(a, b T) int { return v.Grid.Manhattan(v.At, squareOf(a)) - v.Grid.Manhattan(v.At, squareOf(b)) }
	sorted := slices.SortedStableFunc(slices.Values(things), byDistance)
	return sorted[:min(count, len(sorted))]
}

// NearestSquares is Nearest for things that are squares.
func (v Viewpoint) NearestSquares(count int, squares []grid.Square) []grid.Square {
	return Nearest(v, count, squares, func(square grid.Square) grid.Square { return square })
}

// Diagram draws a small board whole, with its coordinates, and of a large one a window round the player.
func (v Viewpoint) Diagram(mark func(grid.Square) byte) []game.Message {
	if v.named() {
		return tell.Grid(v.Grid, func(square grid.Square) string { return string(mark(square)) })
	}
	column, row := v.Grid.XY(v.At)
	var lines []game.Message
	for y := min(v.Grid.Height, row+windowReach); y >= max(-1, row-windowReach); y-- {
		var marks []string
		for x := max(-1, column-windowReach); x <= min(v.Grid.Width, column+windowReach); x++ {
			if v.Grid.Contains(x, y) {
				marks = append(marks, string(mark(v.Grid.At(x, y))))
			} else {
				marks = append(marks, string(edgeMark))
			}
		}
		lines = append(lines, game.Verbatim(strings.Join(marks, " ")))
	}
	return lines
}
