package sitting

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Challenge is one of a day's challenges, and how the player did in it.
type Challenge struct {
	// Code starts it.
	Code game.Code
	// Score is the player's best. There is none until it is done.
	Score store.Score
}

// Challenges lists a day's challenges.
func (s *Sitting) Challenges(day time.Time) []Challenge {
	var challenges []Challenge
	for _, code := range daily.Challenges(day) {
		score := s.Settings().Challenges[store.ChallengeOf(day, code.Game)]
		challenges = append(challenges, Challenge{Code: code, Score: score})
	}
	return challenges
}

// Result names the game and the score of a challenge that is done.
func (c Challenge) Result() game.Message {
	score := wording.Score(c.Score)
	if c.Score.Helped {
		score = game.Say("daily.helped").WithMessage("Score", score)
	}
	return wording.Labelled(game.Say(wording.MessageOf(c.Code.Game, "name")), score)
}

// DailyResult is a day's line to share. Its stars are for other programs to draw: our fonts have none.
func (s *Sitting) DailyResult(day time.Time) string {
	words := s.Words()
	parts := []string{words.Text("app.name") + " " + day.Format(time.DateOnly)}
	for _, challenge := range s.Challenges(day) {
		if challenge.Score.Exists() {
			stars := strings.Repeat("★", max(0, min(challenge.Score.Stars, records.MostStars)))
			parts = append(parts, strings.TrimSpace(words.Say(challenge.Result())+" "+stars))
		}
	}
	return wording.Listed(parts...)
}

// BeginChallenge opens a daily challenge, where it was left if it is unfinished.
func (s *Sitting) BeginChallenge(challenge game.Code) Opener {
	profile := s.Profile()
	return func() (Ready, error) {
		for _, entry := range profile.Recent() {
			if entry.Result != game.Playing || !daily.IsSetAs(challenge, entry.Settings) {
				continue
			}
			play, save := profile.Open(entry)
			if play != nil && daily.IsStartOf(challenge, play) {
				return s.readyAsKept(play, save), nil
			}
		}
		return s.readyAsNew(catalog.MustBegin(challenge)), nil
	}
}

// challengeIn names the challenge that a game is. It may be yesterday's, since a game can run past midnight.
func (s *Sitting) challengeIn(play *game.Playthrough) store.Challenge {
	today := s.loop.Now()
	for _, day := range [...]time.Time{today, today.AddDate(0, 0, -1)} {
		for _, code := range daily.Challenges(day) {
			if daily.IsStartOf(code, play) {
				return store.ChallengeOf(day, code.Game)
			}
		}
	}
	return ""
}
