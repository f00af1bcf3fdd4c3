package app

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
	"parlour/widget"
)

// today is the launcher's row of daily challenges, with those that are done ticked off.
type today struct {
	widget.Flow
	app *App
	day time.Time
}

func newToday(a *App) *today {
	t := &today{app: a}
	t.fill(a.Root.Now())
	return t
}

// Layout also notices a new day, in a window that was left open.
func (t *today) Layout() {
	if t.Now().YearDay() != t.day.YearDay() {
		t.fill(t.Now())
	}
	t.Flow.Layout()
}

func (t *today) fill(day time.Time) {
	a := t.app
	t.day = day
	heading := widget.NewHeading(a.text("daily.title"), widget.BodyText)
	heading.Tone = widget.Muted
	t.SetChildren(heading)
	share := widget.NewButton(a.text("daily.copy"), func() { a.copyText(a.dailyResult(day), "daily.copied") })
	share.Icon, share.Style, share.Hidden = copyIcon, widget.Quiet, true
	for _, code := range daily.Challenges(day) {
		button := widget.NewButton(a.gameName(code.Game), func() { a.beginChallenge(code) })
		button.Icon, button.Tip = openIcon, a.text("daily.explanation")
		if score, done := a.profile.Settings().Challenges[store.ChallengeOf(day, code.Game)]; done {
			button.Icon, button.Tip, share.Hidden = doneIcon, a.challengeResult(code.Game, score), false
			if score.Helped {
				button.Icon = hintIcon
			}
		}
		t.Add(button)
	}
	t.Add(share)
}

func isStartOf(code game.Code, play *game.Playthrough) bool {
	if !isSetAs(code, play.Settings) { // far quicker to tell than the deal
		return false
	}
	fresh, err := catalog.Begin(code, nil)
	return err == nil && fresh.Code.String() == play.Code.String()
}

// isSetAs reports whether some settings agree with a challenge's code.
func isSetAs(code, settings game.Code) bool {
	for key, value := range code.Without(game.Seed).Values {
		if settings.Values[key] != value {
			return false
		}
	}
	return code.Game == settings.Game
}

// beginChallenge opens a daily challenge, where it was left if it is unfinished.
func (a *App) beginChallenge(code game.Code) {
	for _, entry := range a.profile.Recent() {
		if entry.Result != game.Playing || !isSetAs(code, entry.Settings) {
			continue
		}
		if play, save := a.profile.Open(entry); play != nil && isStartOf(code, play) {
			a.resume(play, save)
			return
		}
	}
	a.OpenGame(mustBegin(code))
}

// challengeIn names the challenge that a game is, if it is today's or yesterday's: a game may run past midnight.
func (a *App) challengeIn(play *game.Playthrough) store.Challenge {
	for _, day := range [...]time.Time{a.Root.Now(), a.Root.Now().AddDate(0, 0, -1)} {
		for _, code := range daily.Challenges(day) {
			if isStartOf(code, play) {
				return store.ChallengeOf(day, code.Game)
			}
		}
	}
	return ""
}

// noteChallenge ticks a challenge off, unless it has been done better.
func (a *App) noteChallenge(challenge store.Challenge, score store.Score) {
	if done := a.profile.Settings().Challenges[challenge]; score.Beats(done) || !done.Beats(score) && score.Stars > done.Stars {
		a.profile.ChangeSettings(func(s *store.Settings) { s.Challenges[challenge] = score })
	}
}

func (a *App) challengeResult(id game.ID, score store.Score) string {
	result := scoreText(score)
	if score.Helped {
		result = game.Say("daily.helped").WithMessage("Score", result)
	}
	return a.words.Say(labelledValue(game.Say(messageOf(id, "name")), result))
}

// dailyResult is the line to share. Its stars are for other programs to draw: our fonts have none.
func (a *App) dailyResult(day time.Time) string {
	parts := []string{a.text("app.name") + " " + day.Format(time.DateOnly)}
	for _, code := range daily.Challenges(day) {
		if score, done := a.profile.Settings().Challenges[store.ChallengeOf(day, code.Game)]; done {
			parts = append(parts, strings.TrimSpace(a.challengeResult(code.Game, score)+" "+strings.Repeat("★", max(0, min(score.Stars, store.MostStars)))))
		}
	}
	return strings.Join(parts, " · ")
}
