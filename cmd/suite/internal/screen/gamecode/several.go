package gamecode

import (
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

// offerSeveral lets the player choose among the codes of a text, and reports whether it has more than one.
func offerSeveral(c *ui.Context, text string) bool {
	const mostRows = 6
	codes := share.Split(text)
	if len(codes) < 2 {
		return false
	}
	complaint := ui.NewComplaint()
	list := widget.NewList(len(codes), func(i int) widget.Row {
		return widget.Row{Text: c.Say(game.Say("code.listed").WithNumber("Number", i+1).Quoting("Code", codes[i]))}
	})
	list.Rows = min(len(codes), mostRows)
	play := func() {
		c.OpenGame(c.Sitting.BeginShared(codes[list.Selected()]), func(err error) { c.Complain(complaint, err) })
	}
	list.OnActivate = func(int) { play() }

	explanation := widget.NewLabel(c.Say(game.Say("code.several").WithNumber("Found", len(codes))))
	content := widget.NewColumn(explanation, list, complaint)
	shown := c.Ask(c.Text("code.title"), content, c.PrimaryButton("code.play", play))
	shown.Width = ui.WideDialog
	return true
}
