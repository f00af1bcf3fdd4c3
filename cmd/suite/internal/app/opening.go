package app

import (
	"errors"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/screen/gamecode"
	"parlour/cmd/suite/internal/screen/play"
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
)

// mostSkippedLines is how many of a word list's unusable lines are named.
const mostSkippedLines = 50

// OpenCode starts the game that a code from the command line names; a bare id resumes.
// If the code is wrong, it shows the message beside the field to correct, and returns it too.
func (a *App) OpenCode(text string) error {
	open, err := a.beginOwnCode(text)
	if err == nil {
		a.ShowGame(open)
		return nil
	}
	if !a.correctInForm(text, err) {
		a.ShowLauncher()
		gamecode.Correct(a.Context, text, err, a.beginOwnCode)
	}
	return err
}

func (a *App) beginOwnCode(text string) (*sitting.Game, error) {
	code, err := catalog.Parse(text)
	if err != nil {
		return nil, err
	}
	return a.Sitting.BeginOwnCode(code)
}

// correctInForm opens a game with a wrong value in its new-game form, and reports whether the form has that field.
// There is no demonstration, since the complaint comes first.
func (a *App) correctInForm(text string, err error) bool {
	wrong, inAnOption := errors.AsType[*game.OptionError](err)
	if !inAnOption {
		return false
	}
	code, _ := catalog.Parse(text) // only a value is wrong
	screen := play.New(a.Context, a.Sitting.Choose(code.Game))
	a.show(screen)
	return screen.Correct(code, wrong)
}

// OpenFile opens a saved game, a level or a word list. If it cannot, it says why and returns that too.
func (a *App) OpenFile(path string) error {
	open, adopted, err := a.Sitting.OpenFile(path)
	if err != nil {
		if a.screen == nil {
			a.ShowLauncher()
		}
		a.Tell("file.cannotOpen", game.Explain(err))
		return err
	}
	a.ShowGame(open)
	if adopted.NotCopied != nil {
		a.Notify(game.Explain(adopted.NotCopied))
	}
	if len(adopted.Skipped) > 0 {
		a.Tell("file.skippedLines", adopted.Skipped[:min(mostSkippedLines, len(adopted.Skipped))]...)
	}
	return nil
}
