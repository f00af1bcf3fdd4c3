package ui

import (
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// WideDialog is the width of a dialog that holds sentences.
const WideDialog = 560

// Open shows a dialog that is to be read, or whose controls take effect at once.
func (c *Context) Open(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return c.show(widget.NewDialog(title, c.Text("dialog.close"), c.withEscapeNote(content), buttons...))
}

// Ask shows a dialog that does nothing until one of its buttons is pressed.
func (c *Context) Ask(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return c.show(widget.NewDialog(title, c.Text("dialog.cancel"), c.withEscapeNote(content), buttons...))
}

// OpenMenu shows some buttons under the one that was pressed.
func (c *Context) OpenMenu(anchor *widget.Button, items ...widget.Element) *widget.Dialog {
	return c.show(widget.NewMenu(anchor.Base(), c.Text("dialog.close"), c.withEscapeNote(TightColumn(items...))))
}

// withEscapeNote heads the first dialog that a player meets with what Esc does, since elsewhere it closes dialogs.
func (c *Context) withEscapeNote(content widget.Element) widget.Element {
	if !c.Introduces || c.Sitting.Settings().KnowsEscape {
		return content
	}
	c.Sitting.Profile().ChangeSettings(func(s *store.Settings) { s.KnowsEscape = true })
	note := c.Note("dialog.escQuits")
	note.Tone = widget.Accent
	return widget.NewColumn(note, content)
}

// show first pauses the game, whose clock must not run on behind a dialog.
func (c *Context) show(dialog *widget.Dialog) *widget.Dialog {
	c.Navigator.PrepareForDialog()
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
