package app

import (
	"errors"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/screen/gamecode"
	"parlour/cmd/suite/internal/screen/play"
	"parlour/cmd/suite/internal/screen/preview"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// mostSkippedLines is how many of a word list's unusable lines are named.
const mostSkippedLines = 50

// mostFilesAtOnce is how many files one drop may have.
const mostFilesAtOnce = 100

// OpenCode starts the game that a code from the command line names; a bare id resumes.
// If the code is wrong, it shows the message beside the field to correct.
func (a *App) OpenCode(text string) {
	show := func(open *sitting.Game) {
		a.ShowGame(open)
		skipped := open.Adopted.Skipped
		if len(skipped) > 0 {
			a.Tell("file.skippedLines", skipped[:min(mostSkippedLines, len(skipped))]...)
		}
	}
	a.OpenGameWith(a.Sitting.BeginTyped(text), show, func(err error) {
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

// openOneByOne opens saved games, lessons, levels, word lists, programs or tasks in turn. A level or a list
// that is new to the library is shown first. The files that cannot be opened are named at the end.
func (a *App) openOneByOne(paths []string) {
	if len(paths) > mostFilesAtOnce {
		a.Tell("file.cannotOpen", game.Say("preview.tooManyFiles").WithNumber("Max", mostFilesAtOnce))
		return
	}
	(&drop{app: a, paths: paths}).next()
}

// drop is some files on their way in.
type drop struct {
	app      *App
	paths    []string
	begun    int // how many of the files have had their turn
	opened   int
	failures []game.Message
}

// next gives the next file its turn, or ends the drop.
func (d *drop) next() {
	if d.begun == len(d.paths) {
		d.report()
		return
	}
	path := d.paths[d.begun]
	examine := d.app.Sitting.Examine(path)
	readForWorkshop := d.workshopReader(path)
	d.begun++
	d.app.Work(func() func() {
		if lesson.IsFile(path) {
			return d.readLesson(path)
		}
		showInWorkshop := readForWorkshop()
		if showInWorkshop != nil {
			return showInWorkshop
		}
		found, err := examine()
		return func() {
			switch {
			case err != nil:
				d.fail(err)
			case found.New != nil:
				d.preview(found)
			default:
				d.open(found.Open)
			}
		}
	})
}

func (d *drop) preview(found sitting.Found) {
	preview.Show(d.app.Context, preview.Request{
		Arrival:  found.New,
		Number:   d.begun,
		Of:       len(d.paths),
		Failures: d.failures,
		OnAdd:    func() { d.open(found.Open) },
		OnSkip:   d.next,
	})
}

func (d *drop) open(opener sitting.Opener) {
	d.app.OpenGameWith(opener, func(open *sitting.Game) {
		d.opened++
		d.app.ShowGame(open)
		if open.Adopted.NotCopied != nil {
			d.app.Notify(game.Explain(open.Adopted.NotCopied))
		}
		d.next()
	}, d.fail)
}

func (d *drop) fail(err error) {
	d.app.reportOpenError(err)
	d.failures = append(d.failures, game.Explain(err))
	d.next()
}

// report says how many of several files were taken, since only the last is on screen, and why any was not.
func (d *drop) report() {
	if len(d.paths) > 1 {
		d.app.Notify(game.Say("preview.taken").WithNumber("Taken", d.opened).WithNumber("All", len(d.paths)))
	}
	if len(d.failures) > 0 {
		d.app.Tell("file.cannotOpen", d.failures...)
	}
}
