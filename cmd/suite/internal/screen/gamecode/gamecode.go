// Package gamecode is the dialog in which a game's code is typed, pasted or corrected.
package gamecode

import (
	"strings"

	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/widget"
)

// Beginner opens the game of a code.
type Beginner func(text string) sitting.Opener

// Paste starts the game whose code is on the clipboard. Anything else is shown in the dialog, to be corrected.
func Paste(c *ui.Context) {
	c.Paste(func(pasted string) {
		if strings.TrimSpace(pasted) == "" {
			Ask(c)
			return
		}
		if offerSeveral(c, pasted) {
			return
		}
		c.OpenGame(c.Sitting.BeginShared(pasted), func(err error) {
			Correct(c, share.Tidy(pasted), err, c.Sitting.BeginShared)
		})
	})
}

// Ask shows an empty dialog.
func Ask(c *ui.Context) { Correct(c, "", nil, c.Sitting.BeginShared) }

// dialog is the field for a code, and what is wrong with it.
type dialog struct {
	ui        *ui.Context
	begin     Beginner
	field     *widget.TextField
	complaint *widget.Label
}

// Correct shows a code with what is wrong with it, if anything.
func Correct(c *ui.Context, text string, wrong error, begin Beginner) {
	d := &dialog{ui: c, begin: begin, complaint: ui.NewComplaint()}
	d.field = widget.Growing(widget.NewTextField(c.Text("code.example")))
	d.field.OnSubmit = func(string) { d.play() }
	d.fill(text)
	d.field.SelectAll() // so that another paste replaces it
	d.complain(wrong)

	entry := widget.NewRow(d.field, c.Button("code.paste", d.paste))
	content := widget.NewColumn(c.Note("code.explanation"), entry, d.complaint)
	shown := c.Ask(c.Text("code.title"), content, c.PrimaryButton("code.play", d.play))
	shown.Width = ui.WideDialog
}

func (d *dialog) fill(text string) {
	letters := []rune(strings.ToValidUTF8(text, "?"))
	d.field.SetText(string(letters[:min(len(letters), d.field.MaxLength)]))
}

func (d *dialog) complain(err error) {
	d.field.Invalid = err != nil
	d.ui.Complain(d.complaint, err)
}

func (d *dialog) paste() {
	d.ui.Paste(func(pasted string) {
		if offerSeveral(d.ui, pasted) {
			return
		}
		d.fill(share.Tidy(pasted))
		d.complain(nil)
		d.field.Focus()
	})
}

func (d *dialog) play() {
	d.ui.OpenGame(d.begin(d.field.Text()), func(err error) {
		if !offerSeveral(d.ui, d.field.Text()) {
			d.complain(err)
		}
	})
}
