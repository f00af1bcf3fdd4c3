package launcher

import (
	"time"

	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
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

func isSameDay(a, b time.Time) bool { return a.YearDay() == b.YearDay() && a.Year() == b.Year() }

// showDay fills the row, unless it shows that day already.
func (r *challengeRow) showDay(day time.Time) {
	if isSameDay(day, r.day) {
		return
	}
	r.day = day
	heading := widget.NewHeading(r.ui.Text("daily.title"), widget.BodyText)
	heading.Tone = widget.Muted
	r.SetChildren(heading)
	r.Add(challengeButtons(r.ui, day, r.ui.OpenErrand)...)

	toCalendar := r.ui.IconButton(icon.Calendar, "daily.calendar", func() { showCalendar(r.ui, day) })
	streak := r.ui.Sitting.Streak(day)
	if streak > 0 {
		toCalendar.Text = r.ui.Say(game.Say("daily.streak").Counting(streak))
	}
	share := r.ui.IconButton(icon.Copy, "daily.copy", func() {
		r.ui.CopyText(r.ui.Sitting.DailyResult(day), "daily.copied")
	})
	share.Hidden = r.ui.Sitting.DoneOn(day) == 0
	r.Add(toCalendar, share)
}

// challengeButtons returns a button for each of a day's challenges.
func challengeButtons(c *ui.Context, day time.Time, open func(sitting.Errand)) []widget.Element {
	var buttons []widget.Element
	for _, challenge := range sitting.Challenges(day) {
		score := c.Sitting.ScoreIn(challenge)
		button := widget.NewButton(c.Words().GameName(challenge.Game), func() { open(challenge) })
		button.Icon = icon.Open
		button.Tip = c.Text("daily.explanation")
		if score.Exists() {
			button.Tip = c.Say(c.Sitting.ChallengeResult(challenge))
			button.Icon = icon.Done
		}
		if score.Helped {
			button.Icon = icon.Hint
		}
		buttons = append(buttons, button)
	}
	return buttons
}
