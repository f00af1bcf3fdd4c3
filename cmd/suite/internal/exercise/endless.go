package exercise

import (
	"math/rand/v2"

	"parlour/cmd/suite/internal/store"
	"parlour/game"
)

const (
	// StreakToRise is how many clean solutions in a row lead to the next level.
	StreakToRise = 3
	// streakToFall is how many failures in a row lead to the level before.
	streakToFall = 2
	// mistakeEvery is how often one of the player's own mistakes takes a drill's place.
	mistakeEvery = 3
)

// Endless is a game's drills at a level that follows the player, with their own mistakes mixed in.
type Endless struct {
	profile *store.Profile
	id      game.ID
	count   int // of the exercises so far
	current Maker
	mistake *store.Mistake // the one that is the current exercise, or nil
}

// NewEndless returns a player's drills of a game, on its usual board.
func NewEndless(profile *store.Profile, id game.ID) *Endless {
	e := &Endless{profile: profile, id: id}
	e.Advance()
	return e
}

// Standing is the player's level and streak, and the mistakes that wait.
func (e *Endless) Standing() store.Drilling { return e.profile.Drilling(e.id) }

// SetLevel goes on to a drill of the level that the player has picked.
func (e *Endless) SetLevel(level int) {
	e.profile.ChangeDrilling(e.id, func(d *store.Drilling) { startLevel(d, level) })
	e.takeDrill()
}

// Current returns the maker of the exercise whose turn it is.
func (e *Endless) Current() Maker { return e.current }

// HasNext reports that there is always another.
func (*Endless) HasNext() bool { return true }

// Advance goes on to a fresh drill or, now and then, to a mistake.
func (e *Endless) Advance() {
	e.count++
	if e.count%mistakeEvery != 0 || !e.takeMistake() {
		e.takeDrill()
	}
}

func (e *Endless) takeDrill() {
	e.mistake = nil
	e.current = Drill(game.Code{Game: e.id}, e.Standing().Level, rand.Uint64())
}

// takeMistake makes the mistake that has waited longest the current exercise, and reports whether there is one.
// It passes over any that the game cannot replay.
func (e *Endless) takeMistake() bool {
	for _, mistake := range e.Standing().Mistakes {
		exercise, err := replay(e.id, mistake)
		if err == nil {
			e.mistake = &mistake
			e.current = exercise.maker()
			return true
		}
	}
	return false
}

// Record moves the level after a drill. A mistake is dropped if it was solved cleanly, and otherwise waits again.
func (e *Endless) Record(outcome Outcome) {
	mistake := e.mistake
	e.profile.ChangeDrilling(e.id, func(d *store.Drilling) {
		switch {
		case mistake == nil:
			follow(d, outcome)
		case outcome.IsClean():
			d.Drop(*mistake)
		default:
			d.Keep(*mistake)
		}
	})
}

// follow lets the level follow the outcome of a drill. A second try is neither clean nor a failure.
func follow(d *store.Drilling, outcome Outcome) {
	switch {
	case outcome.IsClean():
		d.Streak = min(max(0, d.Streak)+1, StreakToRise)
	case outcome.Stars() <= 1:
		d.Streak = max(min(0, d.Streak)-1, -streakToFall)
	default:
		d.Streak = 0
	}
	if d.Streak == StreakToRise && d.Level < game.DrillLevels {
		startLevel(d, d.Level+1)
	}
	if d.Streak == -streakToFall && d.Level > 1 {
		startLevel(d, d.Level-1)
	}
}

func startLevel(d *store.Drilling, level int) {
	d.Level = level
	d.Streak = 0
}
