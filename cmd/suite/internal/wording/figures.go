package wording

import (
	"fmt"
	"time"

	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

// Labelled joins a label and its value, as in "Moves: 7".
func Labelled(label, value game.Message) game.Message {
	return game.Say("fact.labelled").WithMessage("Label", label).WithMessage("Value", value)
}

// Score puts a score into words, such as "31 moves".
func Score(score store.Score) game.Message {
	scoring := score.Unit.Scoring()
	switch {
	case scoring != nil:
		return game.Say(scoring.Text).Counting(score.Figure)
	case score.Unit == store.Lines:
		return game.Say("results.lines").Counting(score.Figure)
	case score.Unit == store.Milliseconds:
		return ExactTime(time.Duration(score.Figure) * time.Millisecond)
	}
	return game.Say("end.moves").Counting(score.Figure)
}

// ClockTime writes minutes and seconds, as in 1:05.
func ClockTime(elapsed time.Duration) string {
	return fmt.Sprintf("%d:%02d", int(elapsed.Minutes()), int(elapsed.Seconds())%60)
}

// ExactTime writes a time to a tenth of a second.
func ExactTime(elapsed time.Duration) game.Message {
	tenths := int(elapsed.Milliseconds() / 100 % 10)
	return game.Say("fact.exactTime").With("Time", ClockTime(elapsed)).WithNumber("Tenths", tenths)
}

// MovesMade counts the moves that lead to a game's current position.
func MovesMade(play *game.Playthrough) int { return play.Step(play.Place()).Moves }

// Par gives the best that can be done from a game's start. The value is empty while that is unknown.
func Par(play *game.Playthrough, par game.Advice) (label, value game.Message) {
	scoring := play.Definition.Scoring
	switch {
	case play.Timed():
		label = game.Say("fact.timeToBeat")
	case scoring != nil:
		label = game.Say("fact.bestPossible")
	case par.Proven:
		label = game.Say("fact.fewestMoves")
	default:
		label = game.Say("fact.fewestFound")
	}
	switch {
	case len(par.Line) == 0 || play.Watched():
		return label, game.Message{}
	case play.Timed():
		return label, ExactTime(records.ParTime(play, par))
	case scoring != nil && scoring.Brief != nil:
		return label, scoring.Brief(par.Value)
	}
	return label, game.Figure(par.Value)
}
