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

	rivalries := map[game.ID][]records.Rivalry{}
	for _, rivalry := range book.Rivalries() {
		rivalries[rivalry.Game] = append(rivalries[rivalry.Game], rivalry)
	}

	var sections []widget.Element
	stars := 0
	for _, g := range catalog.Games() {
		if len(byGame[g.ID])+len(rivalries[g.ID]) > 0 {
			sections = append(sections, &ui.Rule{}, newSection(c, g, byGame[g.ID], rivalries[g.ID]))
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

func newSection(c *ui.Context, g *scene.Game, all []store.Record, rivalries []records.Rivalry) widget.Element {
	picture := &ui.Miniature{Side: pictureSide}
	picture.Show(c, catalog.Sample(g))
	lines := widget.NewColumn(widget.NewHeading(c.Words().GameName(g.ID), widget.BodyText))
	lines.Gap = widget.Gap / 2
	for _, record := range all {
		lines.Add(newRow(c, record))
	}
	for _, rivalry := range rivalries {
		rival := c.Say(game.Say("records.against").With("Name", rivalry.Rival))
		lines.Add(widget.NewNote(tallyLine(c.Words(), rival, rivalry.Tally)))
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
	var lines []string
	add := func(opponent string, tally store.Tally) {
		if tally != (store.Tally{}) {
			lines = append(lines, tallyLine(words, opponent, tally))
		}
	}
	add("", record.Alone)
	for _, seat := range sitting.Computers {
		add(words.SeatName(seat), records.Against(record, seat.Strength))
	}
	if record.Helped > 0 {
		lines = append(lines, counted(words, "records.helped", record.Helped))
	}
	return lines
}

func tallyLine(words wording.Words, opponent string, tally store.Tally) string {
	wins := counted(words, "records.wins", tally.Wins)
	draws := counted(words, "records.draws", tally.Draws)
	losses := counted(words, "records.losses", tally.Losses)
	return wording.Listed(opponent, wins, draws, losses)
}

// counted puts a count into words. Of none it says nothing.
func counted(words wording.Words, id game.MessageID, count int) string {
	if count == 0 {
		return ""
	}
	return words.Say(game.Say(id).Counting(count))
}
