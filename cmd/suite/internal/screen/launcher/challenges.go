package launcher

import (
	"time"

	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
)

// challengeRow is the day's challenges, with those that are done ticked off.
type challengeRow struct {
	widget.Flow
	ui  *ui.Context
	day time.Time
}

func newChallengeRow(c *ui.Context) *challengeRow {
	row := &challengeRow{ui: c}
	row.showDay(c.Root.Now())
	return row
}

// showDay fills the row, unless it shows that day already.
func (r *challengeRow) showDay(day time.Time) {
	if day.YearDay() == r.day.YearDay() && day.Year() == r.day.Year() {
		return
	}
	r.day = day
	heading := widget.NewHeading(r.ui.Text("daily.title"), widget.BodyText)
	heading.Tone = widget.Muted
	r.SetChildren(heading)

	share := r.ui.Button("daily.copy", func() { r.ui.CopyText(r.ui.Sitting.DailyResult(day), "daily.copied") })
	share.Icon = icon.Copy
	share.Style = widget.Quiet
	share.Hidden = true
	for _, challenge := range r.ui.Sitting.Challenges(day) {
		r.Add(r.newButton(challenge))
		if challenge.Score.Exists() {
			share.Hidden = false
		}
	}
	r.Add(share)
}

func (r *challengeRow) newButton(challenge sitting.Challenge) *widget.Button {
	c := r.ui
	button := widget.NewButton(c.Words().GameName(challenge.Code.Game), func() {
		c.OpenGame(c.Sitting.BeginChallenge(challenge.Code), c.CannotStart)
	})
	if !challenge.Score.Exists() {
		button.Icon = icon.Open
		button.Tip = c.Text("daily.explanation")
		return button
	}
	button.Icon = icon.Done
	if challenge.Score.Helped {
		button.Icon = icon.Hint
	}
	button.Tip = c.Say(challenge.Result())
	return button
}
