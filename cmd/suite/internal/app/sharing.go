package app

import (
	"strings"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/share"
	"parlour/game"
	"parlour/widget"
)

// newSharing returns the foot of the side panel: the game's code, and the ways to hand a game over.
func newSharing(s *playScreen) *widget.Box {
	a, code := s.app, widget.Growing(widget.NewTextField(""))
	code.SetText(share.Code(s.match.Play))
	code.ReadOnly = true
	copyCode := widget.Growing(widget.NewButton(a.text("code.copy"), s.copyCode))
	pasteCode := widget.Growing(widget.NewButton(a.text("code.paste"), a.pasteCode))
	saveAs := widget.NewIconButton(saveIcon, a.text("play.saveAs"), s.saveAs)
	return widget.NewColumn(labelled(a.text("code.title"), widget.NewRow(code, saveAs)), widget.NewRow(copyCode, pasteCode))
}

func (s *playScreen) copyCode() { s.app.copyText(share.Code(s.match.Play), "code.copied") }

func (a *App) copyText(text string, done game.MessageID) {
	if a.Root.Clipboard.Write(text) {
		a.Notify(game.Say(done))
	}
}

// pasteCode starts the game whose code is on the clipboard. Anything else is shown in a field, to be corrected.
func (a *App) pasteCode() {
	pasted, _ := a.Root.Clipboard.Read()
	if strings.TrimSpace(pasted) == "" {
		a.askForCode("", nil, a.beginShared)
	} else if err := a.beginShared(pasted); err != nil {
		a.askForCode(share.Tidy(pasted), err, a.beginShared)
	}
}

// beginShared starts a code from someone else, which can name no file.
func (a *App) beginShared(text string) error {
	play, err := share.Begin(text, a.inOwnLanguage)
	if err == nil {
		play.Seats = a.usualSeats(play.Definition)
		a.OpenGame(play)
	}
	return err
}

// saveAs writes the game to a file of the player's choosing.
func (s *playScreen) saveAs() {
	a := s.app
	a.pickNewFile(a.gameName(s.game.ID)+savefile.Extension, func(path string) {
		if err := savefile.Write(path, s.match.Snapshot()); err != nil {
			a.tell("file.cannotSave", game.Explain(err))
		} else {
			a.Notify(game.Say("file.saved").Quoting("File", path))
		}
	})
}

// askForCode shows a field for a game code, with what is wrong with it, if anything.
func (a *App) askForCode(text string, wrong error, begin func(text string) error) {
	field, complaint := widget.NewTextField("hanoi discs=3"), newComplaint()
	fill := func(text string) {
		typed := []rune(strings.ToValidUTF8(text, "?"))
		field.SetText(string(typed[:min(len(typed), field.MaxLength)]))
	}
	fill(text)
	field.SelectAll() // so that another paste replaces it
	complain := func(err error) {
		field.Invalid = err != nil
		a.complainIn(complaint, err)
	}
	complain(wrong)
	play := newPrimaryButton(a.text("code.play"), func() { complain(begin(field.Text())) })
	field.OnSubmit = func(string) { play.OnClick() }
	paste := widget.NewButton(a.text("code.paste"), func() {
		pasted, _ := a.Root.Clipboard.Read()
		fill(share.Tidy(pasted))
		complain(nil)
		field.Focus()
	})
	entry := widget.NewRow(widget.Growing(field), paste)
	a.ask(a.text("code.title"), widget.NewColumn(widget.NewNote(a.text("code.explanation")), entry, complaint), play).Width = 560
}
