package sitting

import (
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Errand is what a game or a drill is begun for: a step of its ladder, or a daily challenge.
// The zero Errand is that of an ordinary game.
type Errand struct {
	// Game is the game that the errand is in.
	Game game.ID
	// Rung is what there is to do.
	Rung game.Rung
	// Step is the errand's number on its ladder, from 1. It is 0 in a challenge.
	Step int
	// Day is the date of a challenge.
	Day time.Time
}

// IsStep reports whether the errand is a step of a ladder.
func (e Errand) IsStep() bool { return e.Step > 0 }

// IsChallenge reports whether the errand is a daily challenge.
func (e Errand) IsChallenge() bool { return !e.Day.IsZero() }

// IsDrill reports whether the errand is a drill, and not a whole game.
func (e Errand) IsDrill() bool { return e.Rung.Drill > 0 }

// Code starts the errand's game.
func (e Errand) Code() game.Code {
	code, err := game.ParseCode(string(e.Game) + " " + e.Rung.Options)
	if err != nil {
		panic(err) // the options are the game's own
	}
	return code
}

// Opponent is the computer's seat, in a game for two.
func (e Errand) Opponent() game.Seat { return game.Seat{Computer: true, Strength: e.Rung.Opponent} }

func (e Errand) seating() Seating {
	switch {
	case catalog.MustFind(e.Game).Players() == 1:
		return Seating{}
	case e.Rung.Side == game.Second:
		return Seating{{Seat: e.Opponent()}, {}}
	}
	return Seating{{}, {Seat: e.Opponent()}}
}

// ScoreIn returns the player's best in an errand. There is none until it is done.
func (s *Sitting) ScoreIn(e Errand) store.Score {
	if e.IsStep() {
		return s.Settings().Steps[store.StepOf(e.Game, e.Step)]
	}
	return s.Settings().Challenges[store.ChallengeOf(e.Day, e.Game)]
}

func (s *Sitting) noteDone(e Errand, score store.Score) {
	switch {
	case e.IsStep():
		s.Records().NoteStep(store.StepOf(e.Game, e.Step), score)
	case e.IsChallenge():
		s.Records().NoteChallenge(store.ChallengeOf(e.Day, e.Game), score)
	}
}

// NoteSolved ticks off an errand that is a drill.
func (s *Sitting) NoteSolved(e Errand, stars int, helped bool) {
	s.noteDone(e, store.Score{Figure: e.Rung.Drill, Unit: store.Moves, Stars: stars, Helped: helped})
}

// BeginErrand opens an errand that is a whole game. A challenge is taken up where it was left, if it is unfinished.
func (s *Sitting) BeginErrand(e Errand) Opener {
	profile := s.Profile()
	open := Opener(func() (Ready, error) {
		code := s.inOwnLanguage(e.Code())
		if e.IsChallenge() {
			play, save := unfinishedChallenge(profile, code)
			if play != nil {
				return s.readyAsKept(play, save), nil
			}
		}
		play, err := catalog.Begin(code, nil)
		if err != nil {
			return nil, err
		}
		e.seating().fill(play)
		return s.readyAsNew(play), nil
	})
	return open.Then(func(g *Game) { g.setErrand(e) })
}

// setErrand says what the game is for, and keeps that for when it is resumed or restarted.
func (g *Game) setErrand(e Errand) {
	g.Errand = e
	if e == (Errand{}) {
		return
	}
	kept := store.Errand{Start: g.Playthrough().Code.String(), Step: e.Step}
	if e.IsChallenge() {
		kept.Day = e.Day.Format(time.DateOnly)
	}
	g.sitting.Profile().ChangeSettings(func(settings *store.Settings) { settings.Errands[e.Game] = kept })
}

// errandOf returns what a game was begun for.
func (s *Sitting) errandOf(play *game.Playthrough) Errand {
	id := play.Definition.ID
	kept := s.Settings().Errands[id]
	if kept.Start != play.Code.String() {
		return s.recentChallengeIn(play)
	}
	ladder := Ladder(id)
	if 0 < kept.Step && kept.Step <= len(ladder) && ladder[kept.Step-1].seating() == SeatingOf(play) {
		return ladder[kept.Step-1]
	}
	day, err := time.Parse(time.DateOnly, kept.Day)
	if err != nil {
		return s.recentChallengeIn(play)
	}
	return challengeIn(play, day)
}

// errandScore is what the game has earned toward its errand. There is none until that is done.
func (g *Game) errandScore(play *game.Playthrough) store.Score {
	if g.Errand == (Errand{}) || g.save.CameFinished() || play.Help&game.UsedSolution != 0 {
		return store.Score{}
	}
	goal := g.Errand.Rung.Goal
	score := g.news.Score
	switch {
	case play.Definition.Players() == 2 && personHasWon(play):
		score = store.Score{Figure: play.Step(play.Place()).Moves, Unit: store.Moves, Helped: g.news.Helped}
	case goal == 0:
		return score
	case score.Figure < goal:
		return store.Score{}
	}
	if !score.Helped { // such an errand is either done or not
		score.Stars = records.MostStars
	}
	return score
}

func personHasWon(play *game.Playthrough) bool {
	winner := play.Result().Winner()
	return winner != game.Nobody && !play.Seat(winner).Computer
}
