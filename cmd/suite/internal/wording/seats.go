package wording

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

var strengthNames = map[game.Strength]game.MessageID{
	game.Beginner: "seat.beginner",
	game.Easy:     "seat.easy",
	game.Medium:   "seat.medium",
	game.Hard:     "seat.hard",
}

// SeatName says who fills a seat: a person, or the computer at some strength.
func (w Words) SeatName(seat game.Seat) string {
	if !seat.Computer {
		return w.Text("seat.person")
	}
	return w.Text(strengthNames[seat.Strength])
}

// Side names one side of a game for two, such as White.
func Side(id game.ID, player game.Player) game.Message {
	return game.Say(catalog.SideOf(catalog.MustFind(id), player).Name)
}
