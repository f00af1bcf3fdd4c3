package app

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// showRecords lists the player's records, by game and then by setting.
func (a *App) showRecords() {
	byGame := map[game.ID][]store.Record{}
	for _, record := range a.profile.Records() {
		byGame[record.Settings.Game] = append(byGame[record.Settings.Game], record)
	}
	total := widget.NewNote(a.text("records.none"))
	who := widget.Growing(widget.NewColumn(widget.NewHeading(a.nameOf(a.player), widget.BodyText), total))
	who.Gap = 0
	page, stars := widget.NewColumn(besidePicture(&pictureView{picture: portraitOf(a.player), side: recordPicture}, who)), 0
	for _, g := range catalog.Games() {
		if records := byGame[g.ID]; len(records) > 0 {
			page.Add(&rule{}, a.recordsOf(g, records))
			stars += a.profile.Stars(game.Code{Game: g.ID})
			total.Text = a.words.Say(game.Say("records.stars").WithNumber("Stars", stars).WithNumber("Most", store.MostStars*len(catalog.Games())))
		}
	}
	a.open(a.text("launcher.records"), page).Width = 680
}

const recordPicture = 72

// besidePicture sets text beside a picture, which stays at the top however long the text is.
func besidePicture(picture, text widget.Element) widget.Element {
	row := widget.NewRow(picture, text)
	row.Gap, row.AtTop = 2*widget.Gap, true
	return row
}

func (a *App) recordsOf(g *scene.Game, records []store.Record) widget.Element {
	picture := &miniature{side: recordPicture}
	picture.show(a, catalog.Sample(g))
	lines := widget.Growing(widget.NewColumn(widget.NewHeading(a.gameName(g.ID), widget.BodyText)))
	lines.Gap = widget.Gap / 2
	for _, record := range records {
		options := widget.NewLabel(a.optionsText(g, record.Settings))
		if options.Font = nameFont; options.Text == "" {
			options.Text = a.text("form.custom")
		}
		text := widget.Growing(widget.NewColumn(options))
		text.Gap = 0
		for _, result := range a.resultsIn(record) {
			text.Add(widget.NewNote(result))
		}
		best := widget.NewHeading("", widget.BodyText)
		if record.Best.Unit != "" {
			best.Text = a.words.Say(scoreText(record.Best))
		}
		lines.Add(widget.NewRow(text, best, &starRow{earned: record.Stars, side: 20}))
	}
	return besidePicture(picture, lines)
}

// resultsIn returns a line for each opponent or for the games played alone, and one for those with help.
func (a *App) resultsIn(record store.Record) (lines []string) {
	say := func(id game.MessageID, count int) string {
		if count == 0 {
			return ""
		}
		return a.words.Say(game.Say(id).Counting(count))
	}
	add := func(opponent string, t store.Tally) {
		if t != (store.Tally{}) {
			lines = append(lines, listed(opponent, say("records.wins", t.Wins), say("records.draws", t.Draws), say("records.losses", t.Losses)))
		}
	}
	add("", record.Alone)
	for _, seat := range seatChoices {
		if seat.Computer {
			add(a.text(seatName(seat)), record.Against(seat.Strength))
		}
	}
	if record.Helped > 0 {
		lines = append(lines, say("records.helped", record.Helped))
	}
	return lines
}
