package ui

import (
	"strconv"

	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// ListedPlaces returns the places that a list of moves has a row for: the start, each move
// that somebody chose, and the end. The ticks between them would bury the moves.
func ListedPlaces(play *game.Playthrough) []int {
	places := []int{0}
	for place := 1; place <= play.Place(); place++ {
		chosen := play.Step(place).Moves > play.Step(place-1).Moves
		if chosen || place == play.Place() {
			places = append(places, place)
		}
	}
	return places
}

// MoveRow is the row of the move that leads to a place: its number and name, and its side or its time.
func (c *Context) MoveRow(play *game.Playthrough, place int) widget.Row {
	if place == 0 {
		return widget.Row{Text: c.Text("review.start")}
	}
	id := play.Definition.ID
	step := play.Step(place)
	before := play.Step(place - 1)
	row := widget.Row{Text: c.Words().MoveName(id, step.State.Last())}
	if step.Moves > before.Moves {
		row.Text = strconv.Itoa(step.Moves) + ".  " + row.Text
	}
	if play.Definition.Players() == 2 {
		row.Detail = c.Say(wording.Side(id, before.State.Turn()))
	} else if play.Timed() {
		row.Detail = c.Say(wording.ExactTime(step.Time))
	}
	return row
}
