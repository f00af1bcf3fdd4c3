package recent

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func gameOf(entry store.Entry) *scene.Game { return catalog.MustFind(entry.Settings.Game) }

func isPaused(entry store.Entry) bool {
	return gameOf(entry).OnTheClock() && entry.Result == game.Playing
}

// rowOf gives a game's name and date, with an icon for how it stands.
func rowOf(c *ui.Context, entry store.Entry) widget.Row {
	words := c.Words()
	row := widget.Row{Text: words.GameName(entry.Settings.Game), Detail: words.Date(entry.Played, c.Root.Now())}
	winner := entry.Result.Winner()
	switch {
	case entry.Result == game.Playing:
		row.Icon = icon.Resume
		row.Tone = widget.Accent
	case entry.Seats[0].Computer && entry.Seats[1].Computer:
		row.Icon = icon.Ended
	case entry.Result == game.Draw:
		row.Icon = icon.Drawn
	case winner == game.Nobody || entry.Seats[winner-game.First].Computer:
		row.Icon = icon.Lost
	default:
		row.Icon = icon.Won
	}
	return row
}

// detailsOf gives two lines: how a game went, and how it was set.
func detailsOf(words wording.Words, entry store.Entry) string {
	course := []string{words.Say(standingOf(entry)), words.Say(game.Say("end.moves").Counting(entry.Moves))}
	if entry.Timed {
		course = append(course, words.Say(wording.ExactTime(entry.Elapsed)))
	}
	if records.Helped(entry.Summary) {
		course = append(course, words.Text("recent.helped"))
	}
	setting := []string{words.Options(entry.Settings)}
	for i, seat := range entry.Seats {
		if seat.Computer {
			setting = append(setting, words.SeatName(seat))
		} else {
			setting = append(setting, entry.Names[i])
		}
	}
	return wording.Listed(course...) + "\n" + wording.Listed(setting...)
}

func standingOf(entry store.Entry) game.Message {
	switch {
	case isPaused(entry):
		return game.Say("recent.paused")
	case entry.Result == game.Playing:
		return game.Say("recent.unfinished")
	case entry.Result == game.Won:
		return game.Say("recent.won")
	case entry.Result == game.Lost:
		return game.Say("recent.lost")
	case entry.Result == game.Draw:
		return game.Say("end.draw")
	}
	return game.Say("recent.wonBy").WithMessage("Side", wording.Side(entry.Settings.Game, entry.Result.Winner()))
}
