package sitting

import (
	"parlour/cmd/suite/internal/library"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Game is a match that is kept: after each change it is saved, and its result goes into the records.
// It stands still until a front end has set OnChange and called Start.
type Game struct {
	*match.Match
	// OnChange is called after every change, once the change is safe.
	OnChange func(match.Change)
	// IsTrial marks a game on the editor's draft, which is neither saved nor recorded.
	IsTrial bool
	// Errand is what the game was begun for.
	Errand Errand
	// Assignment is the task of a lesson that the game is, or nil.
	Assignment *Assignment
	// AsksFirst says that the player is to be asked for the options before anything moves.
	AsksFirst bool
	// Adopted is what the library has to say of the file that the game has just been begun on, if any.
	Adopted library.Adopted

	sitting *Sitting
	save    *store.Autosave
	book    records.Book
	news    records.News
	former  *Game // the unfinished game that this one replaced, or nil

	series    series // nil unless two people play
	swapped   bool   // they have the other sides than in the series' first game
	areRivals bool   // both are players here, whose wins against each other are kept
}

// View is all that there is to show of a game at one moment.
type View struct {
	match.View
	// News is what the records make of the game.
	News records.News
	// Errand is what the game was begun for.
	Errand Errand
	// Assignment is the task of a lesson that the game is, or nil.
	Assignment *Assignment
	// ErrandDone says that this game has done it, or its task.
	ErrandDone bool
	// Who names whoever has each side, in a game for two.
	Who [2]string
	// BetweenPeople marks a game for two in which the computer has no part.
	BetweenPeople bool
	// SeriesWins is their running score, by side.
	SeriesWins [2]int
	// CanUndoNewGame says that an undo would bring back the game that this one replaced.
	CanUndoNewGame bool
}

// Ending describes the end of the game, given the game's own remark on it.
func (v View) Ending(outcome game.Message) wording.Ending {
	return wording.Ending{
		Play:          v.Play,
		Par:           v.Par,
		News:          v.News,
		Outcome:       outcome,
		ChallengeDone: v.ErrandDone && v.Errand.IsChallenge(),
		IsStep:        v.Errand.IsStep(),
		Who:           v.Who,
		SeriesWins:    v.SeriesWins,
	}
}

// View returns the game as it is now.
func (g *Game) View() View {
	view := View{View: g.Match.View(), News: g.news, Errand: g.Errand, Assignment: g.Assignment}
	earned := g.errandScore(view.Play)
	view.ErrandDone = earned.Exists()
	if view.ErrandDone {
		view.News.Stars = earned.Stars
	}
	if g.Assignment != nil {
		view.ErrandDone = results.OutcomeOf(g.Assignment.Task(), view.Play) == results.Won
	}
	view.CanUndoNewGame = g.former != nil && view.Untouched
	if view.Play.Definition.Players() == 2 {
		view.Who = [2]string{g.whoPlays(game.First), g.whoPlays(game.Second)}
		view.BetweenPeople = g.series != nil
		view.SeriesWins = g.seriesWins()
	}
	return view
}

// Game returns the open game, or nil.
func (s *Sitting) Game() *Game { return s.open }

// takeUp makes a game the open one, in place of any other. It goes on being kept in its autosave.
func (s *Sitting) takeUp(play *game.Playthrough, save *store.Autosave) *Game {
	s.closeGame()
	if play.Result() == game.Playing && s.Library.BorrowsLevelName(play) {
		play.Help |= game.GivenDeal
	}
	save.SetGivenUp(false)
	s.Profile().ChangeSettings(func(settings *store.Settings) { settings.LastPlayed = play.Definition.ID })

	g := &Game{
		Match:    match.New(s.loop, play),
		OnChange: func(match.Change) {},
		IsTrial:  s.isTrial(play),
		Errand:   s.errandOf(play),
		sitting:  s,
		save:     save,
		book:     s.bookFor(play),
	}
	if isBetweenPeople(play) {
		g.series = series{}
		g.areRivals = s.mayPlay(play.Names[0]) && s.mayPlay(play.Names[1]) && play.Names[0] != play.Names[1]
	}
	g.ThinkingTime = s.ThinkingTime
	g.HintsAtOnce = s.Settings().Young
	g.Match.OnChange = g.changed
	s.open = g
	return g
}

// bookFor returns the records that a game goes into: those of the person named in a seat, or else the player's.
func (s *Sitting) bookFor(play *game.Playthrough) records.Book {
	for _, name := range play.Names {
		if s.mayPlay(name) {
			return s.recordsOf(name)
		}
	}
	return s.Records()
}

func (g *Game) changed(change match.Change) {
	g.keep() // first, so that the move is safe even if showing it fails
	g.OnChange(change)
}

// keep hands the game to its autosave, and its result to the records.
func (g *Game) keep() {
	if g.IsTrial {
		return // its time must not stand as the record of the finished level
	}
	view := g.Match.View()
	if g.Assignment != nil {
		g.news = g.Assignment.keepGame(view)
		return
	}
	g.save.Save(view.Play)
	g.countBetweenPeople(view.Play)
	g.news = g.book.Enter(g.save, view.Play, view.Par)
	earned := g.errandScore(view.Play)
	if earned.Exists() {
		g.sitting.noteDone(g.Errand, earned)
	}
}

// Close stops the game and saves it. Closing it again does nothing.
func (g *Game) Close() {
	if g.sitting.open != g {
		return
	}
	g.sitting.open = nil
	g.Match.Close()
	g.keep()
}

func (s *Sitting) closeGame() {
	if s.open != nil {
		s.open.Close()
	}
}

// Reopen takes the game up afresh where it stands, as after a review.
func (g *Game) Reopen() *Game {
	again := g.sitting.takeUp(g.Playthrough(), g.save)
	again.setErrand(g.Errand)
	again.setAssignment(g.Assignment)
	again.former = g.former
	again.series = g.series
	again.swapped = g.swapped
	return again
}
