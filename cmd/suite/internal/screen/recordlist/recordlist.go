// Package recordlist is the dialog that lists a player's records, by game and then by setting.
package recordlist

import (
	"cmp"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/portrait"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

const (
	dialogWidth = 680
	pictureSide = 72
	starSide    = 20
)

// Show opens the dialog.
func Show(c *ui.Context) {
	book := c.Sitting.Records()
	byGame := map[game.ID][]store.Record{}
	for _, record := range book.All() {
		byGame[record.Settings.Game] = append(byGame[record.Settings.Game], record)
	}

	var sections []widget.Element
	stars := 0
	for _, g := range catalog.Games() {
		if len(byGame[g.ID]) > 0 {
			sections = append(sections, &ui.Rule{}, newSection(c, g, byGame[g.ID]))
			stars += book.Stars(game.Code{Game: g.ID})
		}
	}
	total := game.Say("records.none")
	if len(sections) > 0 {
		most := records.MostStars * len(catalog.Games())
		total = game.Say("records.stars").WithNumber("Stars", stars).WithNumber("Most", most)
	}

	page := widget.NewColumn(newHeading(c, total))
	page.Add(sections...)
	dialog := c.Open(c.Text("launcher.records"), page)
	dialog.Width = dialogWidth
}

func newHeading(c *ui.Context, total game.Message) widget.Element {
	player := c.Sitting.Player()
	name := widget.NewHeading(c.Words().PlayerName(player), widget.BodyText)
	text := ui.TightColumn(name, widget.NewNote(c.Say(total)))
	return besidePicture(ui.NewPicture(portrait.Of(player), pictureSide), text)
}

// besidePicture sets text beside a picture, which stays at the top however long the text is.
func besidePicture(picture widget.Element, text *widget.Box) widget.Element {
	row := widget.NewRow(picture, widget.Growing(text))
	row.Gap = 2 * widget.Gap
	row.AtTop = true
	return row
}

func newSection(c *ui.Context, g *scene.Game, all []store.Record) widget.Element {
	picture := &ui.Miniature{Side: pictureSide}
	picture.Show(c, catalog.Sample(g))
	lines := widget.NewColumn(widget.NewHeading(c.Words().GameName(g.ID), widget.BodyText))
	lines.Gap = widget.Gap / 2
	for _, record := range all {
		lines.Add(newRow(c, record))
	}
	return besidePicture(picture, lines)
}

func newRow(c *ui.Context, record store.Record) widget.Element {
	options := widget.NewLabel(cmp.Or(c.Words().Options(record.Settings), c.Text("form.custom")))
	options.Font = ui.NameFont
	text := widget.Growing(ui.TightColumn(options))
	for _, result := range resultsIn(c.Words(), record) {
		text.Add(widget.NewNote(result))
	}
	best := widget.NewHeading("", widget.BodyText)
	if record.Best.Exists() {
		best.Text = c.Say(wording.Score(record.Best))
	}
	return widget.NewRow(text, best, &ui.Stars{Earned: record.Stars, Side: starSide})
}

// resultsIn returns a line for each opponent or for the games played alone, and one for those with help.
func resultsIn(words wording.Words, record store.Record) []string {
	count := func(id game.MessageID, n int) string {
		if n == 0 {
			return ""
		}
		return words.Say(game.Say(id).Counting(n))
	}
	var lines []string
	add := func(opponent string, tally store.Tally) {
		if tally != (store.Tally{}) {
			wins := count("records.wins", tally.Wins)
			draws := count("records.draws", tally.Draws)
			losses := count("records.losses", tally.Losses)
			lines = append(lines, wording.Listed(opponent, wins, draws, losses))
		}
	}
	add("", record.Alone)
	for _, seat := range sitting.SeatChoices {
		if seat.Computer {
			add(words.SeatName(seat), records.Against(record, seat.Strength))
		}
	}
	if record.Helped > 0 {
		lines = append(lines, count("records.helped", record.Helped))
	}
	return lines
}
