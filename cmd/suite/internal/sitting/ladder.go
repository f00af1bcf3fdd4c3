package sitting

import (
	"parlour/cmd/suite/internal/catalog"
	"parlour/game"
)

// Ladder lists a game's steps, from the easiest.
func Ladder(id game.ID) []Errand {
	var steps []Errand
	for i, rung := range catalog.MustFind(id).Ladder {
		steps = append(steps, Errand{Game: id, Rung: rung, Step: i + 1})
	}
	return steps
}

// NextStep returns the step after this one, and whether there is any.
func (e Errand) NextStep() (next Errand, follows bool) {
	if !e.IsStep() {
		return Errand{}, false
	}
	steps := Ladder(e.Game)
	if e.Step == len(steps) {
		return Errand{}, false
	}
	return steps[e.Step], true
}

// Progress says how many of a game's steps the player has done, and how many there are.
func (s *Sitting) Progress(id game.ID) (done, all int) {
	steps := Ladder(id)
	for _, step := range steps {
		if s.ScoreIn(step).Exists() {
			done++
		}
	}
	return done, len(steps)
}
