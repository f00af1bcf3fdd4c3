package settings

import (
	"strings"

	"parlour/cmd/suite/internal/about"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/widget"
)

const (
	aboutWidth    = 620
	aboutLogoSide = 64
	licenceRows   = 4
)

// showAbout shows the version, the authors, and one licence at a time.
func showAbout(c *ui.Context) {
	name := widget.NewHeading(c.Text("app.name"), widget.TitleText)
	version := widget.NewNote(c.Say(game.Say("about.version").With("Version", about.Version)))
	folder := c.Sitting.Store.Folder()
	data := widget.NewNote(c.Say(game.Say("about.data").With("Folder", folder)))
	data.Hidden = folder == ""

	page := widget.NewColumn(
		widget.NewRow(ui.NewPicture(ui.Logo, aboutLogoSide), widget.Growing(ui.TightColumn(name, version))),
		widget.NewLabel(c.Text("about.authors")),
		c.Note("about.translations"),
		data,
		&ui.Rule{},
		widget.NewHeading(c.Text("about.licences"), widget.BodyText),
	)
	page.Add(newLicenceBrowser())
	dialog := c.Open(c.Text("about.title"), page)
	dialog.Width = aboutWidth
	dialog.FocusClose()
}

// newLicenceBrowser returns a list of the licences, and the text of the selected one.
func newLicenceBrowser() (list *widget.List, text *widget.Box) {
	licences := about.Licences()
	text = widget.NewColumn()
	list = widget.NewList(len(licences), func(i int) widget.Row { return widget.Row{Text: licences[i].Of} })
	list.Rows = licenceRows
	list.OnSelect = func(index int) {
		text.SetChildren()
		for paragraph := range strings.SplitSeq(licences[index].Text, "\n\n") {
			text.Add(widget.NewNote(strings.Join(strings.Fields(paragraph), " ")))
		}
	}
	list.OnSelect(0)
	return list, text
}
