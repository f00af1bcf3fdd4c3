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
		}
		t.Add(button)
	}
	t.Add(share)
}

func isStartOf(code game.Code, play *game.Playthrough) bool {
	fresh, err := catalog.Begin(code, nil)
	return err == nil && fresh.Code.String() == play.Code.String()
}

// beginChallenge opens a daily challenge, where it was left if it is the game that is waiting.
func (a *App) beginChallenge(code game.Code) {
	if play, save := a.profile.Resume(code.Game); play != nil && isStartOf(code, play) {
		a.resume(play, save)
	} else {
		a.OpenGame(mustBegin(code))
	}
}

// noteChallenge ticks off the challenge that a won game is, if it is today's or was begun before midnight, and reports whether it is one.
func (a *App) noteChallenge(play *game.Playthrough, score store.Score) bool {
	for _, day := range [...]time.Time{a.Root.Now(), a.Root.Now().AddDate(0, 0, -1)} {
		for _, code := range daily.Challenges(day) {
			if code.Game != play.Definition.ID || !isStartOf(code, play) {
				continue
			}
			if key := store.ChallengeOf(day, code.Game); !a.profile.Settings().Challenges[key].Beats(score) {
				a.profile.ChangeSettings(func(s *store.Settings) { s.Challenges[key] = score })
			}
			return true
		}
	}
	return false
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
