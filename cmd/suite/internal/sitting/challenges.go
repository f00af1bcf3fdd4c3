package sitting

import (
	"strings"
	"time"

	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Challenges lists a day's challenges.
func Challenges(day time.Time) []Errand {
	var challenges []Errand
	for _, code := range daily.Challenges(day) {
		options := strings.TrimPrefix(code.String(), string(code.Game))
		challenges = append(challenges, Errand{Game: code.Game, Rung: game.Rung{Options: options}, Day: day})
	}
	id, rung := daily.Guest(day)
	return append(challenges, Errand{Game: id, Rung: rung, Day: day})
}

// DoneOn counts the challenges of a day that the player has done, on that day or later.
func (s *Sitting) DoneOn(day time.Time) int {
	done := 0
	for _, challenge := range Challenges(day) {
		if s.ScoreIn(challenge).Exists() {
			done++
		}
	}
	return done
}

// Streak counts the days in a row that each have a challenge done. Today does not break it before it is over.
func (s *Sitting) Streak(today time.Time) int {
	active := map[string]bool{}
	for challenge := range s.Settings().Challenges {
		active[challenge.Day()] = true
	}
	day := today
	if !active[day.Format(time.DateOnly)] {
		day = day.AddDate(0, 0, -1)
	}
	streak := 0
	for active[day.Format(time.DateOnly)] {
		streak++
		day = day.AddDate(0, 0, -1)
	}
	return streak
}

// ChallengeResult names the game and the score of a challenge that is done.
func (s *Sitting) ChallengeResult(challenge Errand) game.Message {
	best := s.ScoreIn(challenge)
	score := wording.Score(best)
	if challenge.IsDrill() {
		score = game.Say("daily.solved")
	}
	if best.Helped {
		score = game.Say("daily.helped").WithMessage("Score", score)
	}
	return wording.Labelled(game.Say(wording.MessageOf(challenge.Game, "name")), score)
}

// DailyResult is a day's line to share. Its stars are for other programs to draw: our fonts have none.
func (s *Sitting) DailyResult(day time.Time) string {
	words := s.Words()
	parts := []string{words.Text("app.name") + " " + day.Format(time.DateOnly)}
	for _, challenge := range Challenges(day) {
		score := s.ScoreIn(challenge)
		if score.Exists() {
			stars := strings.Repeat("★", max(0, min(score.Stars, records.MostStars)))
			parts = append(parts, strings.TrimSpace(words.Say(s.ChallengeResult(challenge))+" "+stars))
		}
	}
	return wording.Listed(parts...)
}

// unfinishedChallenge opens the kept game that began as a challenge's code does. It is nil if there is none.
func unfinishedChallenge(profile *store.Profile, challenge game.Code) (*game.Playthrough, *store.Autosave) {
	for _, entry := range profile.Recent() {
		if entry.Result != game.Playing || !daily.IsSetAs(challenge, entry.Settings) {
			continue
		}
		play, save := profile.Open(entry)
		if play != nil && daily.IsStartOf(challenge, play) && play.Help&game.UsedSolution == 0 {
			return play, save
		}
	}
	return nil, nil
}

// challengeIn returns the one of a day's challenges that is in a playthrough's game, or the zero Errand.
func challengeIn(play *game.Playthrough, day time.Time) Errand {
	for _, challenge := range Challenges(day) {
		if challenge.Game == play.Definition.ID && !challenge.IsDrill() {
			return challenge
		}
	}
	return Errand{}
}

// recentChallengeIn knows a challenge by its deal, however it was begun.
// It may be yesterday's, since a game can run past midnight.
func (s *Sitting) recentChallengeIn(play *game.Playthrough) Errand {
	today := s.loop.Now()
	for _, day := range [...]time.Time{today, today.AddDate(0, 0, -1)} {
		for _, code := range daily.Challenges(day) {
			if daily.IsStartOf(code, play) {
				return challengeIn(play, day)
			}
		}
	}
	return Errand{}
}
