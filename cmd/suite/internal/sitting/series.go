package sitting

import (
	"parlour/cmd/suite/internal/records"
	"parlour/game"
)

// series is the games that two people have played one after another. It holds
// the winner of each, by its autosave's name: 0 is whoever began the first game, and 1 the other.
type series map[string]int

// isBetweenPeople reports whether both sides of a game for two are people.
func isBetweenPeople(play *game.Playthrough) bool {
	return play.Definition.Players() == 2 && play.Seats == [2]game.Seat{}
}

// personOn says which of a series' two people has a side in this game.
func (g *Game) personOn(side game.Player) int {
	if g.swapped {
		side = side.Other()
	}
	return int(side - game.First)
}

// countBetweenPeople enters a finished game in the running score and, if both people are named, in their records.
// Its first result stands, whatever is undone afterwards.
func (g *Game) countBetweenPeople(play *game.Playthrough) {
	if g.series == nil || play.Result() == game.Playing || g.save.CameFinished() {
		return
	}
	name := g.save.Name()
	winner := play.Result().Winner()
	if _, counted := g.series[name]; !counted && winner != game.Nobody {
		g.series[name] = g.personOn(winner)
	}
	if !g.areRivals {
		return
	}
	for _, side := range [...]game.Player{game.First, game.Second} {
		g.sitting.recordsOf(play.Names[side-game.First]).EnterAgainstRival(name, play, side)
	}
}

// seriesWins gives the running score, by the sides that the two people have now.
func (g *Game) seriesWins() (wins [2]int) {
	for _, person := range g.series {
		if person == g.personOn(game.First) {
			wins[0]++
		} else {
			wins[1]++
		}
	}
	return wins
}

func (s *Sitting) recordsOf(name string) records.Book { return records.Of(s.Store.Profile(name)) }

// whoPlays says what to call whoever has a side.
func (g *Game) whoPlays(side game.Player) string {
	play := g.Playthrough()
	words := g.sitting.Words()
	name := play.Names[side-game.First]
	switch {
	case play.Seat(side).Computer:
		return words.SeatName(play.Seat(side))
	case name != "":
		return name
	case g.series == nil:
		return words.PlayerName(g.sitting.player)
	}
	return words.Say(game.Say("seat.numbered").WithNumber("Number", g.personOn(side)+1))
}

// Rematch begins another game between the same two people, with their sides swapped.
func (g *Game) Rematch() Opener {
	seating := SeatingOf(g.Playthrough())
	seating[0], seating[1] = seating[1], seating[0]
	return g.PlayAgain(seating).Then(func(next *Game) {
		next.series = g.series
		next.swapped = !g.swapped
	})
}
