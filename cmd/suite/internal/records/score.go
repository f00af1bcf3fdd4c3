package records

import (
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// MostStars is the most stars that a game can earn.
const MostStars = 3

// reactionTime is added to par before a time is judged, since par starts at full speed.
const reactionTime = time.Second

// starsAgainst is what a win against the computer earns.
var starsAgainst = map[game.Strength]int{game.Beginner: 1, game.Easy: 1, game.Medium: 2, game.Hard: 3}

// StarsAgainst is what a win with no help earns against the computer.
func StarsAgainst(strength game.Strength) int { return starsAgainst[strength] }

// Helped reports whether a game's result sets no record: it had a hint or the
// solution, or an undo against the clock or the computer.
func Helped(summary savefile.Summary) bool {
	help := summary.Help &^ game.GivenDeal
	againstComputer := summary.Seats[0].Computer || summary.Seats[1].Computer
	if !summary.Timed && !againstComputer {
		help &^= game.UsedUndo
	}
	return help != 0
}

// ScoreOf judges a game for one. There is no score until the game has one to record. Par may be empty.
func ScoreOf(play *game.Playthrough, par game.Advice) store.Score {
	if !hasScore(play) {
		return store.Score{}
	}
	score := measure(play)
	score.Helped = Helped(savefile.Summarize(play))
	if !score.Helped {
		score.Stars = starsFor(score, play, par)
	}
	return score
}

func hasScore(play *game.Playthrough) bool {
	scoring := play.Definition.Scoring
	switch {
	case play.Watched():
		return false
	case scoring != nil && scoring.Counts != nil:
		return scoring.Counts(play.Current())
	}
	return play.Result() == game.Won
}

// measure returns a game's figure, in the unit that the game is judged by.
func measure(play *game.Playthrough) store.Score {
	step := play.Step(play.Place())
	scoring := play.Definition.Scoring
	switch {
	case scoring != nil:
		return store.Score{Figure: step.State.Score()[0], Unit: store.Unit(scoring.Unit)}
	case play.Timed():
		return store.Score{Figure: int(step.Time.Milliseconds()), Unit: store.Milliseconds}
	}
	return store.Score{Figure: step.Moves, Unit: store.Moves}
}

func starsFor(score store.Score, play *game.Playthrough, par game.Advice) int {
	scoring := play.Definition.Scoring
	switch {
	case scoring != nil && scoring.Stars != nil:
		return min(MostStars, scoring.Stars(score.Figure))
	case len(par.Line) == 0:
		return 1
	case score.Unit == store.Milliseconds:
		best := int(ParTime(play, par).Milliseconds())
		reaction := int(reactionTime.Milliseconds())
		return starsWithin(score.Figure, best*5/4+reaction, best*2+reaction)
	}
	return starsWithin(score.Figure, par.Value, par.Value*3/2)
}

// starsWithin judges a figure by the most that earns three stars, and the most that earns two.
func starsWithin(figure, forThree, forTwo int) int {
	switch {
	case figure <= forThree:
		return 3
	case figure <= forTwo:
		return 2
	}
	return 1
}

// ParTime is how long a person takes over the best solution of a game against the clock.
func ParTime(play *game.Playthrough, par game.Advice) time.Duration {
	return coach.Duration(par.Line, game.TickInterval(play.Code))
}
