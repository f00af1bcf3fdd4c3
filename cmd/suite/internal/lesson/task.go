package lesson

import (
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
	"parlour/game/workshop"
)

// Kind is what a task asks for.
type Kind uint8

// The kinds of task.
const (
	// Game is a game to win.
	Game Kind = iota
	// Drill is a position in which to find the one right move.
	Drill
	// Robot is a program to write.
	Robot
)

// The words that a task's line has beside a game's code.
const (
	drillWord = "drill"
	robotWord = "robot"

	againstKey game.Key = "against"
	sideKey    game.Key = "side"
	goalKey    game.Key = "goal"
	// ownTaskPrefix stands before the whole file of a teacher's own task for the robot.
	ownTaskPrefix = "secret="
)

// Task is one thing for a pupil to do.
type Task struct {
	// Kind says which of the other fields count.
	Kind Kind

	// Opening is the start of a Game, or of the game that a Drill is taken from.
	Opening game.Opening
	// Side is the pupil's in a Game.
	Side game.Player
	// Opponent is the computer's strength, in a Game for two.
	Opponent game.Strength
	// Goal is the score that counts as a win, in a Game that has no end. It is zero in any other.
	Goal int

	// Level and Seed choose a Drill.
	Level int
	Seed  uint64

	// Robot is a task of the robot's course, or a teacher's own. It has a Check.
	Robot *workshop.Task
}

// usualGoal is the Goal where none is given.
const usualGoal = 5

// ForGame returns the task of winning a game like one in play: the same deal, side and opponent.
// Where the computer has no side of its own, the pupil begins, against Easy.
func ForGame(play *game.Playthrough) Task {
	task := Task{Kind: Game, Opening: play.Opening, Side: game.First, Opponent: game.Easy}
	if hasNoEnd(play.Definition) {
		task.Goal = usualGoal
	}
	for _, side := range [...]game.Player{game.First, game.Second} {
		other := play.Seat(side.Other())
		if other.Computer && !play.Seat(side).Computer {
			task.Side = side
			task.Opponent = other.Strength
		}
	}
	return task
}

// hasNoEnd reports whether a game goes on until it is lost, and is judged by how far the player came.
func hasNoEnd(d *game.Definition) bool { return d.Scoring != nil && d.Scoring.MoreIsBetter }

// IsAgainstComputer reports whether the task is a whole game for two.
func (t Task) IsAgainstComputer() bool { return t.Kind == Game && t.Opening.Definition.Players() == 2 }

// Seats says who plays each side of a Game.
func (t Task) Seats() (seats [2]game.Seat) {
	if t.IsAgainstComputer() {
		seats[t.Side.Other()-game.First] = game.Seat{Computer: true, Strength: t.Opponent}
	}
	return seats
}

// Begin starts a Game.
func (t Task) Begin() *game.Playthrough {
	play := game.NewPlaythrough(t.Opening)
	play.Seats = t.Seats()
	return play
}

// Answer is the word that the pupil must guess, if the task has one.
func (t Task) Answer() string {
	if t.Kind != Game {
		return ""
	}
	for _, option := range t.Opening.Definition.Options {
		if option.Secret && option.Typed {
			return t.Opening.Code.Values[option.Key]
		}
	}
	return ""
}

// Line writes the task as a lesson does, but hides nothing.
func (t Task) Line() string { return t.lineWith(t.Opening.Code) }

// ShortLine is Line, but gives only the title of a teacher's own task for the robot, and not its whole file.
func (t Task) ShortLine() string {
	if t.Kind == Robot && t.Robot.File != "" {
		return strings.TrimSpace(robotWord + " " + t.Robot.Title.Text)
	}
	return t.Line()
}

func (t Task) concealedLine() string {
	if t.Kind == Robot {
		return t.Line()
	}
	return t.lineWith(t.Opening.Definition.Conceal(t.Opening.Code))
}

func (t Task) lineWith(code game.Code) string {
	switch {
	case t.Kind == Robot && t.Robot.File == "":
		return robotWord + " " + t.Robot.ID
	case t.Kind == Robot:
		return robotWord + " " + ownTaskPrefix + base64.RawURLEncoding.EncodeToString([]byte(t.Robot.File))
	case t.Kind == Drill:
		return fmt.Sprint(drillWord, " ", t.Level, " ", t.Seed, " ", code)
	case t.Goal > 0:
		code = code.With(goalKey, strconv.Itoa(t.Goal))
	case t.IsAgainstComputer():
		code = code.With(againstKey, savefile.SeatName(t.Seats()[t.Side.Other()-game.First]))
		code = code.With(sideKey, strconv.Itoa(int(t.Side)))
	}
	return code.String()
}
