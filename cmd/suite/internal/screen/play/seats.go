package play

import (
	"slices"

	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/widget"
)

const formBadgeSide = 32

// addSeats adds a selector for each side: a person, the computer, or a player by name.
func (f *form) addSeats() {
	occupants := f.ui.Sitting.Occupants()
	for _, occupant := range f.seating {
		if !slices.Contains(occupants, occupant) { // a name that came with the game
			occupants = append(occupants, occupant)
		}
	}
	names := wording.Each(occupants, f.occupantName)

	var selectors [2]*widget.Selector
	for seat := range selectors {
		selectors[seat] = widget.NewSelector(names, slices.Index(occupants, f.seating[seat]), func(i int) {
			other := 1 - seat
			f.seating[seat] = occupants[i]
			if occupants[i].Name != "" && f.seating[other] == occupants[i] { // nobody sits on both sides
				f.seating[other] = occupants[0]
				selectors[other].Selected = 0
			}
			f.edited()
		})
		side := f.game.Sides[seat]
		row := widget.NewRow(ui.NewBadge(side.Badge, formBadgeSide), widget.Growing(selectors[seat]))
		row.Gap = widget.Gap / 2
		row.Tip = f.ui.Text(side.Name)
		f.Add(row)
	}
}

func (f *form) occupantName(occupant sitting.Occupant) string {
	if occupant.Name != "" {
		return occupant.Name
	}
	return f.ui.Words().SeatName(occupant.Seat)
}
