package app

import (
	"errors"
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// OpenCode starts the game that a code from the command line names; a bare id
// resumes. If the code is wrong, it shows the message beside the field to
// correct, and returns it too.
func (a *App) OpenCode(text string) error {
	code, err := a.beginNamed(text)
	if err != nil && !a.correctInForm(code, err) {
		a.OpenLauncher()
		a.askForCode(text, err, func(text string) error {
			_, err := a.beginNamed(text)
			return err
		})
	}
	return err
}

// beginNamed starts a code that may name any file.
func (a *App) beginNamed(text string) (game.Code, error) {
	code, err := catalog.Parse(text)
	if err != nil {
		return code, err
	}
	g, _ := catalog.Find(code.Game)
	if len(code.Values) == 0 {
		a.choose(g.ID)
		return code, nil
	}
	for _, option := range g.Options {
		if value, given := code.Values[option.Key]; given && option.Kind == game.Name {
			a.named[value] = value
		}
	}
	return code, a.begin(code, a.usualSeats(&g.Definition))
}

// correctInForm opens a game with a wrong value in its new-game form, if the form has a field for it.
func (a *App) correctInForm(code game.Code, err error) bool {
	var wrong *game.OptionError
	if !errors.As(err, &wrong) {
		return false
	}
	defer func(demonstrates bool) { a.Demonstrates = demonstrates }(a.Demonstrates)
	a.Demonstrates = false // the complaint comes first
	a.choose(code.Game)
	playing, _ := a.screen.(*playScreen)
	return playing.correct(code, wrong)
}

// choose opens a game from its card: the one that is waiting, or else a new one like the last.
func (a *App) choose(id game.ID) {
	a.leaveScreen()
	if !a.crashed[id] {
		if play, save := a.profile.Resume(id); play != nil {
			a.resume(play, save)
			return
		}
	}
	g, _ := catalog.Find(id)
	seats := a.usualSeats(&g.Definition)
	if last, err := game.ParseCode(a.profile.Settings().Choices[id].Options); err == nil && last.Game == id && a.begin(last, seats) == nil {
		return
	}
	if err := a.begin(game.Code{Game: id}, seats); err != nil {
		panic(err) // every game starts with its defaults
	}
}

// usualSeats says who plays a game when nobody has chosen: as last time, or a person against easy.
func (a *App) usualSeats(d *game.Definition) [2]game.Seat {
	if d.Players() == 1 {
		return [2]game.Seat{}
	}
	if last, played := a.profile.Settings().Choices[d.ID]; played {
		return last.Seats
	}
	return [2]game.Seat{1: {Computer: true, Strength: game.Easy}}
}

// begin starts a new game, and keeps its options for the next.
func (a *App) begin(code game.Code, seats [2]game.Seat) error {
	play, err := catalog.Begin(a.dealWord(a.inOwnLanguage(a.findLevel(code))), a.readOwnFile)
	if err != nil {
		return err
	}
	play.Seats = seats
	a.profile.ChangeSettings(func(s *store.Settings) {
		s.Choices[code.Game] = store.Choice{Options: play.Settings.String(), Seats: seats}
	})
	a.OpenGame(play)
	return nil
}

func mustBegin(code game.Code) *game.Playthrough {
	play, err := catalog.Begin(code, nil)
	if err != nil {
		panic(err) // the code is the program's own
	}
	return play
}

// OpenGame shows, at its current place, a game that has no autosave yet. It takes over the card from the one that it replaces on screen.
func (a *App) OpenGame(play *game.Playthrough) {
	if playing, ok := a.screen.(*playScreen); ok && playing.game.ID == play.Definition.ID {
		playing.save.SetGivenUp(true)
	}
	a.resume(play, a.profile.NewAutosave())
}

// resume shows a game, which goes on being kept in its autosave.
func (a *App) resume(play *game.Playthrough, save *store.Autosave) {
	if play.Current().Result() == game.Playing && a.borrowsLevelName(play) {
		play.Help |= game.GivenDeal
	}
	save.SetGivenUp(false)
	id := play.Definition.ID
	a.profile.ChangeSettings(func(s *store.Settings) { s.LastPlayed = id })
	a.show(newPlayScreen(a, play, save), a.gameName(id)+" – "+a.text("app.name"))
}

// OpenFile opens a saved game, a level or a word list. If it cannot, it says why and returns that too.
func (a *App) OpenFile(path string) error {
	err := a.openFile(path)
	if err != nil {
		if a.screen == nil {
			a.OpenLauncher()
		}
		a.tell("file.cannotOpen", game.Explain(err))
	}
	return err
}

func (a *App) openFile(path string) error {
	// A mail program may have renamed a saved game, so every file is first tried as one.
	play, err := savefile.Read(path)
	if err == nil {
		a.resume(play, a.profile.Import(play))
		return nil
	}
	if strings.EqualFold(filepath.Ext(path), savefile.Extension) || !savefile.IsForeign(err) {
		return err
	}
	if err := a.adopt(path); err != nil {
		return disk.Blame(path, err)
	}
	return nil
}
