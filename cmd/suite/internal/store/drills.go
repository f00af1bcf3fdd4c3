package store

import (
	"slices"

	"parlour/game"
)

const (
	// MostMistakes is how many mistakes are kept for a game. The oldest make room for new ones.
	MostMistakes = 20
	// longestMistake is how many bytes of text a mistake may have. A longer one is not kept.
	longestMistake = 8000
)

// drills holds a player's drilling, by game.
type drills map[game.ID]Drilling

// Drilling is how a player stands in the drills of one game.
type Drilling struct {
	// Level is from 1 to game.DrillLevels.
	Level int `json:"level"`
	// Streak counts the clean solutions in a row at that level or, below zero, the failures.
	Streak int `json:"streak"`
	// Mistakes wait to come back as drills, the next one first.
	Mistakes []Mistake `json:"mistakes,omitempty"`
}

// Mistake is a bad move from one of the player's games.
type Mistake struct {
	// Code starts the game.
	Code string `json:"code"`
	// Moves, separated by spaces, lead to the position.
	Moves string `json:"moves"`
	// Played is the bad move, and Better the one that the coach found.
	Played game.Move `json:"played"`
	Better game.Move `json:"better"`
}

var drillsKind = kind[drills]{tidy: (*drills).tidy, merge: (*drills).merge}

// Drilling returns how the player stands in a game's drills.
func (p *Profile) Drilling(id game.ID) Drilling {
	drilling := p.drills.get()[id]
	drilling.Mistakes = slices.Clone(drilling.Mistakes)
	drilling.tidy()
	return drilling
}

// ChangeDrilling makes a change and returns at once. Saving makes it again, on another goroutine.
func (p *Profile) ChangeDrilling(id game.ID, change func(*Drilling)) {
	p.drills.change(func(all *drills) {
		drilling := (*all)[id]
		drilling.tidy()
		change(&drilling)
		(*all)[id] = drilling
	})
}

// Keep puts a mistake last, in the place of any other in the same position.
func (d *Drilling) Keep(mistake Mistake) {
	d.Drop(mistake)
	d.Mistakes = append(d.Mistakes, mistake)
}

// Drop forgets the mistakes in the position of one.
func (d *Drilling) Drop(mistake Mistake) {
	d.Mistakes = slices.DeleteFunc(d.Mistakes, func(other Mistake) bool {
		return other.Code == mistake.Code && other.Moves == mistake.Moves
	})
}

func (d *Drilling) tidy() {
	d.Level = max(1, min(d.Level, game.DrillLevels))
	d.Mistakes = slices.DeleteFunc(d.Mistakes, func(m Mistake) bool {
		return len(m.Code)+len(m.Moves)+len(m.Played)+len(m.Better) > longestMistake
	})
	d.Mistakes = lastOf(d.Mistakes, MostMistakes)
	if len(d.Mistakes) == 0 {
		d.Mistakes = nil // as it comes back from the file
	}
}

func (all *drills) tidy() {
	ensure(all)
	for id, drilling := range *all {
		drilling.tidy()
		(*all)[id] = drilling
	}
}

func (all *drills) merge(e edit[drills]) {
	for id := range changedKeys(e.Before, e.After) {
		drilling := (*all)[id]
		drilling.merge(e.Before[id], e.After[id])
		(*all)[id] = drilling
	}
}

// merge makes the changes between two states, and leaves alone what another copy of Parlour has changed.
func (d *Drilling) merge(before, after Drilling) {
	before.tidy()
	if after.Level != before.Level || after.Streak != before.Streak {
		d.Level = after.Level
		d.Streak = after.Streak
	}
	for _, mistake := range before.Mistakes {
		if !slices.Contains(after.Mistakes, mistake) {
			d.Drop(mistake)
		}
	}
	for _, mistake := range after.Mistakes {
		if !slices.Contains(before.Mistakes, mistake) {
			d.Keep(mistake)
		}
	}
}
