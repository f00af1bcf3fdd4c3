package store

import (
	"slices"
	"time"

	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// Unit says what a score counts.
type Unit string

// The units. Only in Level is more better.
const (
	Moves        Unit = "moves"
	Milliseconds Unit = "milliseconds"
	Minutes      Unit = "minutes"
	Misses       Unit = "misses"
	Level        Unit = "level"
)

// UnmarshalText refuses a unit that is none of ours.
func (u *Unit) UnmarshalText(text []byte) error {
	if *u = Unit(text); !slices.Contains([]Unit{"", Moves, Milliseconds, Minutes, Misses, Level}, *u) {
		return errGarbled
	}
	return nil
}

// ownUnits holds the games that are judged by their own score, and not by moves or time.
var ownUnits = map[game.ID]Unit{"bridge": Minutes, "hangman": Misses, "colorseq": Level}

// UnitOf says what a game for one is judged by.
func UnitOf(play *game.Playthrough) Unit {
	if unit, own := ownUnits[play.Definition.ID]; own {
		return unit
	} else if play.Timed() {
		return Milliseconds
	}
	return Moves
}

// MostStars is the most stars that a game can earn.
const MostStars = 3

// Score is how well a game for one went. The zero Score is none.
type Score struct {
	Figure int  `json:"figure"`
	Unit   Unit `json:"unit"`
	Stars  int  `json:"stars"`
	Helped bool `json:"helped,omitempty"`
}

// Time is the figure of a score in Milliseconds.
func (s Score) Time() time.Duration { return time.Duration(s.Figure) * time.Millisecond }

// Beats reports whether a score is better than another. Any beats none, and one without help beats one with.
func (s Score) Beats(other Score) bool {
	switch {
	case s.Unit == "" || other.Unit == "":
		return s.Unit != ""
	case s.Helped != other.Helped:
		return other.Helped
	case s.Unit == Level:
		return s.Figure > other.Figure
	}
	return s.Figure < other.Figure
}

// Helped reports whether a game's result sets no record: it had a hint or the solution, or undo against the clock or the computer.
func Helped(s savefile.Summary) bool {
	if !s.Timed && !s.Seats[0].Computer && !s.Seats[1].Computer {
		s.Help &^= game.UsedUndo
	}
	return s.Help&^game.GivenDeal != 0
}

func helped(play *game.Playthrough) bool { return Helped(savefile.Summarize(play)) }

// scoreOf judges a game for one that is won, or a game of levels that is past its first. Par may be empty.
func scoreOf(play *game.Playthrough, par game.Advice) Score {
	state, step := play.Current(), play.Step(play.Place())
	score, best := Score{Unit: UnitOf(play), Helped: helped(play)}, par.Value
	switch score.Unit {
	case Moves:
		score.Figure = step.Moves
	case Milliseconds:
		score.Figure = int(step.Time.Milliseconds())
		best = int(coach.Duration(par.Line, game.TickInterval(play.Code)).Milliseconds())
	default:
		score.Figure = state.Score()[0]
	}
	if earned := state.Result() == game.Won || score.Unit == Level && score.Figure > 1; !earned || play.Watched() {
		return Score{}
	}
	if !score.Helped {
		score.Stars = stars(score, best, len(par.Line) > 0)
	}
	return score
}

func stars(score Score, par int, parKnown bool) int {
	const reaction = 1000 // milliseconds
	var three, two int    // the most that earns them
	switch {
	case score.Unit == Level:
		return min(MostStars, (score.Figure-1)/3)
	case score.Unit == Misses:
		three, two = 1, 3
	case !parKnown:
		return 1
	case score.Unit == Milliseconds:
		three, two = par*5/4+reaction, par*2+reaction
	default:
		three, two = par, par*3/2
	}
	switch {
	case score.Figure <= three:
		return 3
	case score.Figure <= two:
		return 2
	}
	return 1
}

// starsAgainst is what a win against the computer earns.
var starsAgainst = map[game.Strength]int{game.Beginner: 1, game.Easy: 1, game.Medium: 2, game.Hard: 3}
