package app

import (
	"parlour/game"
	"parlour/widget"
)

// open shows a dialog that is to be read, or whose controls take effect at once.
func (a *App) open(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return a.showDialog(widget.NewDialog(title, a.text("dialog.close"), content, buttons...))
}

// ask shows a dialog that does nothing until one of its buttons is pressed.
func (a *App) ask(title string, content widget.Element, buttons ...widget.Element) *widget.Dialog {
	return a.showDialog(widget.NewDialog(title, a.text("dialog.cancel"), content, buttons...))
}

// showDialog first pauses the game, whose clock must not run on behind a dialog.
func (a *App) showDialog(dialog *widget.Dialog) *widget.Dialog {
	a.SetActive(false)
	a.Root.Open(dialog)
	return dialog
}

// tell shows messages that the player must have time to read.
func (a *App) tell(title game.MessageID, messages ...game.Message) {
	page := widget.NewColumn()
	for _, message := range messages {
		page.Add(widget.NewLabel(a.words.Sentence(message)))
	}
	a.open(a.text(title), page).Width = 560
}
