package app

import (
	"parlour/game"
	"parlour/widget"
)

// newComplaint returns a hidden label for what is wrong with a field.
func newComplaint() *widget.Label {
	complaint := widget.NewNote("")
	complaint.Tone, complaint.Hidden = widget.Danger, true
	return complaint
}

// complainIn shows an error in a label that newComplaint made, or hides the label if there is none.
func (a *App) complainIn(complaint *widget.Label, err error) {
	if complaint.Hidden = err == nil; err != nil {
		complaint.Text = a.words.Sentence(game.Explain(err))
	}
}
