package app

import (
	"errors"

	"parlour/cmd/suite/internal/screen/gamecode"
	"parlour/cmd/suite/internal/screen/play"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// mostSkippedLines is how many of a word list's unusable lines are named.
const mostSkippedLines = 50

// OpenCode starts the game that a code from the command line names; a bare id resumes.
// If the code is wrong, it shows the message beside the field to correct.
func (a *App) OpenCode(text string) {
	a.OpenGame(a.Sitting.BeginTyped(text), func(err error) {
		a.reportOpenError(err)
		a.correctCode(text, err)
	})
}

func (a *App) reportOpenError(err error) {
	if a.OnOpenError != nil {
		a.OnOpenError(err)
	}
}

// correctCode asks for a wrong value again in the game's form or, if that has no field for it, in a dialog.
func (a *App) correctCode(text string, err error) {
	askInDialog := func(error) {
		a.ShowLauncher()
		gamecode.Correct(a.Context, text, err, a.Sitting.BeginTyped)
	}
	wrong, inAnOption := errors.AsType[*game.OptionError](err)
	if !inAnOption {
		askInDialog(err)
		return
	}
	code, _ := wording.ReadCode(text) // only a value is wrong
	askInForm := func(open *sitting.Game) {
		screen := play.New(a.Context, open) // with no demonstration, since the complaint comes first
		a.show(screen)
		if !screen.Correct(code, wrong) {
			askInDialog(err)
		}
	}
	a.OpenGameWith(a.Sitting.Choose(code.Game), askInForm, askInDialog)
}

// OpenFiles opens saved games, levels or word lists, one after another.
// It stops at one that cannot be opened, since the next would take the message away.
func (a *App) OpenFiles(paths ...string) {
	if len(paths) == 0 {
		return
	}
	show := func(open *sitting.Game) {
		a.ShowGame(open)
		adopted := open.Adopted
		if adopted.NotCopied != nil {
			a.Notify(game.Explain(adopted.NotCopied))
		}
		if len(adopted.Skipped) > 0 {
			a.Tell("file.skippedLines", adopted.Skipped[:min(mostSkippedLines, len(adopted.Skipped))]...)
		}
		a.OpenFiles(paths[1:]...)
	}
	a.OpenGameWith(a.Sitting.OpenFile(paths[0]), show, func(err error) {
		a.reportOpenError(err)
		a.Tell("file.cannotOpen", game.Explain(err))
	})
}
