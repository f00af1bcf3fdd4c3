// Package crossing holds the rules that river and bridge share: people of a
// few kinds go from the near side to the far one, a load at a time, and the
// boat or the lantern goes with each load.
package crossing

import (
	"iter"

	"parlour/game"
	"parlour/game/internal/rules"
)

// The most kinds of people, and the most people of each kind.
const (
	MaxKinds  = 3
	MaxOfKind = 5
)

// Side is one of the two sides of what is crossed.
type Side int

// Everyone starts on the Near side.
const (
	Near Side = iota
	Far
)

// Other returns the opposite side.
func (s Side) Other() Side { return Far - s }

// String is near or far.
func (s Side) String() string {
	if s == Near {
		return "near"
	}
	return "far"
}

// Journey is embedded in a game's position. The game adds Moves and Check.
type Journey struct {
	rules.Solo
	// Capacity is the most people that cross at once.
	Capacity int
	// Side is where the next crossing starts.
	Side Side

	letters string // one for each kind, in the notation
	all     Party  // everyone
	near    Party  // those on the near side
}

// Begin puts everyone on the near side. A letter stands for each kind in the notation.
func Begin(letters string, all Party, capacity int) Journey {
	return Journey{Capacity: capacity, letters: letters, all: all, near: all}
}

// Kinds is the number of kinds of people.
func (j *Journey) Kinds() int { return len(j.letters) }

// All counts the people on both sides.
func (j *Journey) All() Party { return j.all }

// On counts the people on one side.
func (j *Journey) On(side Side) Party {
	if side == Near {
		return j.near
	}
	return j.all.Without(j.near)
}

// Loads yields each party, of one up to Capacity, that is there to cross.
func (j *Journey) Loads() iter.Seq[Party] {
	return func(yield func(Party) bool) {
		waiting := j.On(j.Side)
		for first := range waiting[0] + 1 {
			for second := range waiting[1] + 1 {
				seatsLeft := j.Capacity - first - second
				for third := range min(waiting[2], seatsLeft) + 1 {
					load := Party{first, second, third}
					if load.Size() > 0 && !yield(load) {
						return
					}
				}
			}
		}
	}
}

// CheckLoad says why a party is not among the Loads, or returns nil if it is.
func (j *Journey) CheckLoad(load Party) error {
	switch {
	case load.Size() == 0:
		return game.Say("crossing.nobody")
	case load.Size() > j.Capacity:
		return game.Say("crossing.tooMany").WithNumber("Most", j.Capacity)
	case !j.On(j.Side).includes(load):
		return game.Say("crossing.notThere")
	}
	return nil
}

// Apply takes a load across.
func (j *Journey) Apply(move rules.Move) {
	left := j.On(j.Side).Without(Load(move))
	if j.Side == Near {
		j.near = left
	} else {
		j.near = j.all.Without(left)
	}
	j.Side = j.Side.Other()
}

// Result is a win once everyone is across.
func (j *Journey) Result() game.Result { return rules.WonIf(j.near.Size() == 0) }
