package ui

import (
	"context"

	"parlour/cmd/suite/internal/background"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// WideDialog is the width of a dialog that holds sentences.
const WideDialog = 560

// Open shows a dialog that is to be read, or whose controls take effect at once.
func (c *Context) Open(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return c.show(widget.NewDialog(title, c.Text("dialog.close"), content, buttons...))
}

// Ask shows a dialog that does nothing until one of its buttons is pressed.
func (c *Context) Ask(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return c.show(widget.NewDialog(title, c.Text("dialog.cancel"), content, buttons...))
}

// show first pauses the game, whose clock must not run on behind a dialog.
func (c *Context) show(dialog *widget.Dialog) *widget.Dialog {
	c.Navigator.LookAway()
	c.Root.Open(dialog)
	return dialog
}

// Tell shows messages that the player must have time to read.
func (c *Context) Tell(title game.MessageID, messages ...game.Message) {
	page := widget.NewColumn()
	for _, message := range messages {
		page.Add(widget.NewLabel(c.Sentence(message)))
	}
	dialog := c.Open(c.Text(title), page)
	dialog.Width = WideDialog
}

// Confirm asks before an action that loses something. The title names the action, and its button too.
func (c *Context) Confirm(title game.MessageID, question game.Message, action func()) {
	yes := widget.NewButton(c.Text(title), nil)
	dialog := c.Ask(c.Text(title), widget.NewLabel(c.Say(question)), yes)
	yes.OnClick = AfterClosing(dialog, action)
	dialog.FocusClose()
}

// AfterClosing returns an action that closes a dialog first.
func AfterClosing(dialog *widget.Dialog, action func()) func() {
	return func() {
		dialog.Close()
		action()
	}
}

// Await does slow work for a dialog in the background and then, if the dialog
// is still open, calls done. The dialog's button is disabled in the meantime.
func (c *Context) Await(button *widget.Button, work func() (done func())) {
	if button.Disabled {
		return
	}
	button.Disabled = true
	c.awaited++
	var job background.Job
	job.Start(c.Root, func(context.Context) func() {
		done := work()
		return func() {
			c.awaited--
			button.Disabled = false
			if button.Enabled() {
				done()
			}
		}
	})
}

// Awaiting reports whether any work that Await started is still running.
func (c *Context) Awaiting() bool { return c.awaited > 0 }

// FittedList holds a dialog's list, and is as long as the window allows, so that the dialog need not scroll too.
type FittedList struct {
	widget.Widget
	// Beside is the height that the rest of the dialog's content takes.
	Beside float64
}

// NewFittedList returns a holder for a list.
func NewFittedList(list *widget.List, beside float64) *FittedList {
	holder := &FittedList{Beside: beside}
	holder.Add(list)
	return holder
}

// Measure asks for the height that the window has to spare.
func (l *FittedList) Measure(width float64) paint.Point {
	const (
		dialogFrame = 184 // its margins, title and buttons
		shortest    = 96
		longest     = 328
	)
	spare := l.Root().Bounds().H - dialogFrame - l.Beside
	return paint.Pt(width, max(shortest, min(longest, spare)))
}
