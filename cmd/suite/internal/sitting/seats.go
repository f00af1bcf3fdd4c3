package sitting

import (
	"slices"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Computers are the seats that the computer can fill, from its weakest.
var Computers = []game.Seat{
	{Computer: true, Strength: game.Beginner},
	{Computer: true, Strength: game.Easy},
	{Computer: true, Strength: game.Medium},
	{Computer: true, Strength: game.Hard},
}

// Occupant is who fills one seat. The zero Occupant is a person with no name.
type Occupant struct {
	game.Seat
	// Name is that of one of the players, if the seat is theirs.
	Name string
}

// Seating is who plays each side. In a game for one it is zero.
type Seating [2]Occupant

// SeatingOf returns who plays a game.
func SeatingOf(play *game.Playthrough) Seating {
	return Seating{{Seat: play.Seats[0], Name: play.Names[0]}, {Seat: play.Seats[1], Name: play.Names[1]}}
}

func (s Seating) fill(play *game.Playthrough) {
	for i, occupant := range s {
		play.Seats[i] = occupant.Seat
		play.Names[i] = occupant.Name
	}
}

// Occupants lists the ways to fill a seat: any person, the computer, and the players by name.
// One with a password is offered only to themselves, since a game counts in their records.
func (s *Sitting) Occupants() []Occupant {
	all := []Occupant{{}}
	for _, seat := range Computers {
		all = append(all, Occupant{Seat: seat})
	}
	for _, player := range s.Store.Players() {
		if !player.Guest() && (!player.Registered || player.Name == s.player.Name) {
			all = append(all, Occupant{Name: player.Name})
		}
	}
	return all
}

// mayPlay reports whether a name is that of a player who could be seated now.
func (s *Sitting) mayPlay(name string) bool {
	return name != "" && slices.ContainsFunc(s.Occupants(), func(o Occupant) bool {
		return store.SameName(o.Name, name)
	})
}

// UsualSeating says who plays a game when nobody has chosen: as last time, or a person against the computer.
func (s *Sitting) UsualSeating(id game.ID) Seating {
	last, played := s.Settings().Choices[id]
	switch {
	case catalog.MustFind(id).Players() == 1:
		return Seating{}
	case !played && s.Settings().Young:
		return Seating{{}, {Seat: game.Seat{Computer: true, Strength: game.Beginner}}}
	case !played:
		return Seating{{}, {Seat: game.Seat{Computer: true, Strength: game.Easy}}}
	}
	var seating Seating
	for i := range seating {
		seating[i].Seat = last.Seats[i]
		if s.mayPlay(last.Names[i]) {
			seating[i].Name = last.Names[i]
		}
	}
	return seating
}

// longRun is how many wins or losses in a row call for another opponent.
const longRun = 3

// NextOpponent suggests a stronger computer after a run of wins, and a weaker one after a run of losses.
// It returns the seating for that game, and the computer's seat in it.
func (v View) NextOpponent() (seating Seating, opponent game.Seat, suggested bool) {
	seating = SeatingOf(v.Play)
	computer := slices.IndexFunc(seating[:], func(o Occupant) bool { return o.Computer })
	step := max(-1, min(v.News.Tally.Streak/longRun, 1))
	if computer < 0 || step == 0 || v.News.Helped {
		return seating, opponent, false
	}
	next := slices.Index(Computers, seating[computer].Seat) + step
	if next < 0 || next == len(Computers) {
		return seating, opponent, false
	}
	seating[computer].Seat = Computers[next]
	return seating, Computers[next], true
}
