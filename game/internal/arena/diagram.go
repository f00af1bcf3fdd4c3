package arena

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
)

// Diagram is a board as its text gives it. A claim that is checked on one shares nothing with the game's own sets.
type Diagram struct {
	grid.Grid
	marks []byte
}

// DiagramOf reads the board of a state.
func DiagramOf(state game.State) Diagram {
	g, marks, _ := grid.Read(state.Board())
	return Diagram{g, marks}
}

// Place is a column and a row, from 0 at the bottom left. It may lie off the board.
type Place struct{ X, Y int }

// PlaceOf reads the name of a square from the start of a text.
func (d Diagram) PlaceOf(name string) Place {
	square, _, _ := d.Cut(name)
	x, y := d.XY(square)
	return Place{x, y}
}

// Hop returns the places that a move such as a2a3 leaves and reaches.
func (d Diagram) Hop(move game.Move) (from, to Place) {
	_, rest, _ := d.Cut(string(move))
	return d.PlaceOf(string(move)), d.PlaceOf(rest)
}

// On returns the character at a place, or zero off the board.
func (d Diagram) On(place Place) byte {
	if !d.Contains(place.X, place.Y) {
		return 0
	}
	return d.marks[d.At(place.X, place.Y)]
}

// Find lists the places that have a character.
func (d Diagram) Find(mark byte) []Place {
	var places []Place
	for _, square := range d.Squares(func(square grid.Square) bool { return d.marks[square] == mark }) {
		places = append(places, d.PlaceOf(d.Name(square)))
	}
	return places
}

// Plus returns the place dx to the right and dy up.
func (p Place) Plus(dx, dy int) Place { return Place{p.X + dx, p.Y + dy} }

// Apart returns how many columns and how many rows lie between two places.
func (p Place) Apart(q Place) (columns, rows int) {
	return max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
}

// Steps is the distance between two places along rows and columns.
func (p Place) Steps(q Place) int {
	columns, rows := p.Apart(q)
	return columns + rows
}

// EveryMark reports whether each square that a hint marks passes a test.
func (h Hint) EveryMark(test func(Place) bool) bool {
	diagram := DiagramOf(h.Before)
	return !slices.ContainsFunc(h.Marks, func(mark string) bool { return !test(diagram.PlaceOf(mark)) })
}
