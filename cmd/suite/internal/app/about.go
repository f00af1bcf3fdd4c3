package app

import (
	"strings"

	"parlour/cmd/suite/internal/about"
	"parlour/game"
	"parlour/widget"
)

// showAbout shows the version, the authors, and one licence at a time.
func (a *App) showAbout() {
	licences, text := about.Licences(), widget.NewColumn()
	show := func(index int) {
		text.SetChildren()
		for paragraph := range strings.SplitSeq(licences[index].Text, "\n\n") {
			text.Add(widget.NewNote(strings.Join(strings.Fields(paragraph), " ")))
		}
	}
	show(0)
	list := widget.NewList(len(licences), func(i int) widget.Row { return widget.Row{Text: licences[i].Of} })
	list.Rows, list.OnSelect = 4, show
	heading := widget.Growing(widget.NewColumn(
		widget.NewHeading(a.text("app.name"), widget.TitleText),
		widget.NewNote(a.words.Say(game.Say("about.version").With("Version", about.Version)))))
	heading.Gap = 0
	data := widget.NewNote(a.words.Say(game.Say("about.data").With("Folder", a.store.Folder())))
	data.Hidden = a.store.Folder() == ""
	dialog := a.open(a.text("about.title"), widget.NewColumn(
		widget.NewRow(&pictureView{picture: Logo, side: 64}, heading),
		widget.NewLabel(a.text("about.authors")), widget.NewNote(a.text("about.translations")), data,
		&rule{}, widget.NewHeading(a.text("about.licences"), widget.BodyText), list, text,
	))
	dialog.Width = 620
	dialog.FocusClose()
}
