package app

import (
	"context"

	"parlour/cmd/suite/internal/background"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// replacing returns an action that closes a dialog first.
func replacing(dialog *widget.Dialog, action func()) func() {
	return func() {
		dialog.Close()
		action()
	}
}

// confirm asks before an action that loses something. The title names the action, and its button too.
func (a *App) confirm(title game.MessageID, question game.Message, action func()) {
	yes := widget.NewButton(a.text(title), nil)
	dialog := a.ask(a.text(title), widget.NewLabel(a.words.Say(question)), yes)
	yes.OnClick = replacing(dialog, action)
	dialog.FocusClose()
}

func newPrimaryButton(text string, onClick func()) *widget.Button {
	button := widget.NewButton(text, onClick)
	button.Style = widget.Primary
	return button
}

// await does slow work for a dialog in the background, and then, if the dialog
// is still open, calls done. The dialog's button is disabled in the meantime.
func (a *App) await(button *widget.Button, work func() (done func())) {
	if button.Disabled {
		return
	}
	button.Disabled = true
	a.awaited++
	new(background.Job).Start(a.Root, func(context.Context) func() {
		done := work()
		return func() {
			a.awaited--
			if button.Disabled = false; button.Enabled() {
				done()
			}
		}
	})
}

// fittedList holds a dialog's list, and is as long as the window allows, so that the dialog need not scroll too.
type fittedList struct {
	widget.Widget
	// beside is the height that the rest of the dialog's content takes.
	beside float64
}

func fit(list *widget.List, beside float64) *fittedList {
	l := &fittedList{beside: beside}
	l.Add(list)
	return l
}

func (l *fittedList) Measure(width float64) paint.Point {
	const frame, shortest, longest = 184, 96, 328 // the frame is a dialog's margins, title and buttons
	return paint.Pt(width, max(shortest, min(longest, l.Root().Bounds().H-frame-l.beside)))
}
