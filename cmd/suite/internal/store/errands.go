package store

import (
	"strconv"
	"strings"
	"time"

	"parlour/game"
)

// Challenge names one daily challenge.
type Challenge string

// ChallengeOf names a day's challenge in a game.
func ChallengeOf(day time.Time, id game.ID) Challenge {
	return Challenge(day.Format(time.DateOnly) + " " + string(id))
}

// Day is the challenge's date, as time.DateOnly writes it.
func (c Challenge) Day() string {
	day, _, _ := strings.Cut(string(c), " ")
	return day
}

// Step names one step of a game's ladder.
type Step string

// StepOf names a game's step by its number, from 1.
func StepOf(id game.ID, number int) Step { return Step(string(id) + " " + strconv.Itoa(number)) }

// Errand says what a game was begun for: a step, or the challenge of a day.
type Errand struct {
	// Start is the full code of that game.
	Start string `json:"start"`
	Step  int    `json:"step,omitempty"`
	Day   string `json:"day,omitempty"`
}
