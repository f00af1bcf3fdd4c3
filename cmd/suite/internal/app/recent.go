package app

import (
	"slices"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

var (
	wonIcon   = widget.NewIcon("M5 12.5 L10 17.5 L19 7")
	lostIcon  = widget.NewIcon("M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5")
	drawnIcon = widget.NewIcon("M5 9 H19 M5 15 H19")
	endedIcon = widget.NewIcon("M6 21 V4 H18.5 L15.5 8.5 L18.5 13 H6")
)

// recentGames lists the games that are kept, and describes the selected one.
type recentGames struct {
	*widget.Box
	app                    *App
	entries                []store.Entry
	list                   *widget.List
	room                   *fittedList
	board                  *miniature
	browser                *widget.Box
	details                *widget.Label
	resume, review, remove *widget.Button
}

// showRecent lists the games to resume, review or remove.
func (a *App) showRecent() {
	r := &recentGames{app: a, board: &miniature{side: 240}, details: widget.NewNote("")}
	r.list = widget.NewList(0, r.row)
	r.room = widget.Growing(fit(r.list, 3*r.details.Font.Height()+widget.Gap))
	r.list.OnSelect, r.list.OnActivate = func(int) { r.describe() }, func(int) { r.open(a.resume) }
	r.resume = newPrimaryButton("", func() { r.open(a.resume) })
	r.review = widget.NewButton(a.text("review.title"), func() { r.open(a.reviewKept) })
	r.remove = widget.NewButton(a.text("recent.remove"), r.askToRemove)
	fromFile := widget.NewButton(a.text("recent.openFile"), nil)
	r.browser = widget.NewRow(r.room, r.board)
	r.browser.Gap = 2 * widget.Gap
	r.Box = widget.NewColumn(r.browser, r.details)
	r.load()
	dialog := a.open(a.text("launcher.recent"), r, r.resume, r.review, r.remove, fromFile)
	dialog.Width = 800
	fromFile.OnClick = replacing(dialog, a.pickAnyFile)
}

// reviewHelps reports whether a review would show the way on in a game.
func reviewHelps(d *game.Definition, result game.Result) bool {
	return result == game.Playing && !d.Guessing
}

func (a *App) reviewKept(play *game.Playthrough, save *store.Autosave) {
	if reviewHelps(play.Definition, play.Current().Result()) {
		play.Help |= game.UsedHint
		save.Save(play)
	}
	a.openReview(play)
}

func (r *recentGames) load() {
	r.entries = r.app.profile.Recent()
	none := len(r.entries) == 0
	r.list.Count, r.browser.Hidden, r.resume.Hidden, r.review.Hidden, r.remove.Hidden = len(r.entries), none, none, none, none
	if r.details.Text = r.app.text("recent.none"); !none {
		r.describe()
	}
}

// Measure gives up the miniature in a small window, and keeps one height whatever is selected.
func (r *recentGames) Measure(width float64) paint.Point {
	const roomy = 680
	if r.browser.Hidden {
		return r.Box.Measure(width)
	}
	height := r.room.Measure(width).Y
	r.board.Hidden = width < roomy || height < r.board.side
	return paint.Pt(width, max(height+r.room.beside, r.Box.Measure(width).Y))
}

func gameOf(entry store.Entry) *scene.Game {
	g, _ := catalog.Find(entry.Settings.Game) // the store lists no other game
	return g
}

func (r *recentGames) row(index int) widget.Row {
	entry := r.entries[index]
	row := widget.Row{Icon: endedIcon, Text: r.app.gameName(entry.Settings.Game), Detail: r.app.dateText(entry.Played)}
	switch winner := entry.Result.Winner(); {
	case entry.Result == game.Playing:
		row.Icon, row.Tone = resumeIcon, widget.Accent
	case entry.Seats[0].Computer && entry.Seats[1].Computer:
	case entry.Result == game.Draw:
		row.Icon = drawnIcon
	case winner == game.Nobody || entry.Seats[winner-game.First].Computer:
		row.Icon = lostIcon
	default:
		row.Icon = wonIcon
	}
	return row
}

func (r *recentGames) describe() {
	a, entry := r.app, r.entries[r.list.Selected()]
	g, elapsed, helped := gameOf(entry), "", ""
	if entry.Timed {
		elapsed = a.words.Say(exactTime(entry.Elapsed))
	}
	if store.Helped(entry.Summary) {
		helped = a.text("recent.helped")
	}
	r.details.Text = listed(a.words.Say(standingOf(entry)), a.words.Say(game.Say("end.moves").Counting(entry.Moves)), elapsed, helped) +
		"\n" + listed(a.optionsText(g, entry.Settings), a.opponentText(entry.Seats))
	if r.resume.Text = a.text("play.resume"); entry.Result != game.Playing {
		r.resume.Text = a.text("picker.open")
	}
	// A game against the clock is paused, so its board stays hidden; and a game that crashed is not drawn unasked.
	// A faint sample stands in for either.
	play := catalog.Sample(g)
	if r.review.Disabled, r.review.Tip = !reviewable(play), ""; !r.review.Disabled && reviewHelps(&g.Definition, entry.Result) {
		r.review.Tip = a.text("recent.reviewHelps")
	}
	if r.board.veiled = isPaused(entry) || a.crashed[g.ID]; !r.board.veiled {
		if kept := a.profile.Look(entry); kept != nil {
			play = kept
		}
	}
	r.board.show(a, play)
}

func isPaused(entry store.Entry) bool {
	return gameOf(entry).Group == game.AgainstClock && entry.Result == game.Playing
}

func standingOf(entry store.Entry) game.Message {
	switch entry.Result {
	case game.Playing:
		if isPaused(entry) {
			return game.Say("recent.paused")
		}
		return game.Say("recent.unfinished")
	case game.Won:
		return game.Say("recent.won")
	case game.Lost:
		return game.Say("recent.lost")
	case game.Draw:
		return game.Say("end.draw")
	default:
		return game.Say("recent.wonBy").WithMessage("Side", game.Say(sideOf(gameOf(entry), entry.Result.Winner()).Name))
	}
}

// opponentText names the computer's strength, if it plays.
func (a *App) opponentText(seats savefile.Seats) string {
	computers := slices.DeleteFunc(seats[:], func(seat game.Seat) bool { return !seat.Computer })
	return listed(namesOf(computers, func(seat game.Seat) string { return a.text(seatName(seat)) })...)
}

func (r *recentGames) open(show func(*game.Playthrough, *store.Autosave)) {
	if play, save := r.app.profile.Open(r.entries[r.list.Selected()]); play != nil {
		show(play, save)
	} else {
		r.load()
	}
}

func (r *recentGames) askToRemove() {
	a, entry := r.app, r.entries[r.list.Selected()]
	a.confirm("recent.remove", game.Say("recent.removeSure").With("Game", a.gameName(entry.Settings.Game)), func() {
		a.profile.Remove(entry)
		if r.load(); r.browser.Hidden {
			a.OpenLauncher()
			return
		}
		if cards, inLauncher := a.screen.(*launcher); inLauncher {
			cards.showWaiting()
		}
	})
}

func (r *recentGames) HandleKey(e widget.KeyEvent) bool {
	removes := e.Is(widget.KeyDelete) && !e.Repeat && len(r.entries) > 0
	if removes {
		r.askToRemove()
	}
	return removes
}
