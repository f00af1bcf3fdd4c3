package app

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// listed puts short texts side by side, and leaves out the empty ones.
func listed(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, " · ")
}

// optionsText says how a game was set, in the words of the new-game form.
func (a *App) optionsText(g *scene.Game, settings game.Code) string {
	return listed(namesOf(g.Options, func(option game.Option) string {
		value := settings.Values[option.Key]
		if value == "" {
			return ""
		}
		if option.Kind != game.Number {
			value = a.choiceName(g.ID, option.Key, value)
		}
		label := a.wording(g.ID, "label."+string(option.Key), string(option.Key))
		return a.words.Say(game.Say("fact.labelled").With("Label", label).Quoting("Value", value))
	})...)
}

// dateText says when something happened, as briefly as the present day allows.
func (a *App) dateText(when time.Time) string {
	now := a.Root.Now()
	when = when.In(now.Location())
	date := game.Say("date.earlier")
	switch day := when.Format(time.DateOnly); {
	case day == now.Format(time.DateOnly):
		date = game.Say("date.today")
	case day == now.AddDate(0, 0, -1).Format(time.DateOnly):
		date = game.Say("date.yesterday")
	case when.Year() == now.Year():
		date = game.Say("date.thisYear")
	}
	months := strings.Fields(a.text("date.months"))
	return a.words.Say(date.WithNumber("Year", when.Year()).With("Month", months[int(when.Month()-1)%len(months)]).
		WithNumber("Day", when.Day()).With("Time", when.Format("15:04")))
}

// miniature is a game's real scene in a small square, only to be looked at.
type miniature struct {
	widget.Widget
	side float64
}

func (m *miniature) Measure(float64) paint.Point { return paint.Pt(m.side, m.side) }

func (m *miniature) show(a *App, play *game.Playthrough) {
	board := a.stillScene(catalog.Of(play))
	board.Show(viewOf(play))
	m.SetChildren(board)
}
