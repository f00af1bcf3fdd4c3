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

// Series gives the running score of two people.
func Series(who [2]string, wins [2]int) game.Message {
	series := game.Say("end.series").With("First", who[0]).With("Second", who[1])
	return series.WithNumber("FirstWins", wins[0]).WithNumber("SecondWins", wins[1])
}
