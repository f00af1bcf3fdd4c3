package sitting

import (
	"slices"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// SeatChoices are the ways to fill a seat: a person, and then the computer from its weakest.
var SeatChoices = []game.Seat{
	{},
	{Computer: true, Strength: game.Beginner},
	{Computer: true, Strength: game.Easy},
	{Computer: true, Strength: game.Medium},
	{Computer: true, Strength: game.Hard},
}

// UsualSeats says who plays a game when nobody has chosen: as last time, or a person against easy.
func (s *Sitting) UsualSeats(id game.ID) [2]game.Seat {
	if catalog.MustFind(id).Players() == 1 {
		return [2]game.Seat{}
	}
	if last, played := s.Settings().Choices[id]; played {
		return last.Seats
	}
	return [2]game.Seat{{}, {Computer: true, Strength: game.Easy}}
}

// longRun is how many wins or losses in a row call for another opponent.
const longRun = 3

// NextOpponent suggests a stronger computer after a run of wins, and a weaker one after a run of losses.
// It returns the seats for that game, and the index of the computer's.
func (v View) NextOpponent() (seats [2]game.Seat, computer int, suggested bool) {
	seats = v.Play.Seats
	computer = slices.IndexFunc(seats[:], func(seat game.Seat) bool { return seat.Computer })
	step := max(-1, min(v.News.Tally.Streak/longRun, 1))
	if computer < 0 || step == 0 || v.News.Helped {
		return seats, 0, false
	}
	next := slices.Index(SeatChoices, seats[computer]) + step
	if next == len(SeatChoices) || !SeatChoices[next].Computer {
		return seats, 0, false
	}
	seats[computer] = SeatChoices[next]
	return seats, computer, true
}
