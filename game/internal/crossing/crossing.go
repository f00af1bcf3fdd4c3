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
func (s Side) String() string { return [...]string{"near", "far"}[s] }

// Party counts people by their kind.
type Party [MaxKinds]int

// Load returns the party that crosses in a move, which has a decimal digit for each kind.
func Load(move rules.Move) Party { return Party{int(move / 100), int(move / 10 % 10), int(move % 10)} }

// Move undoes Load.
func (p Party) Move() rules.Move { return rules.Move(100*p[0] + 10*p[1] + p[2]) }

// Size is the number of people.
func (p Party) Size() int { return p[0] + p[1] + p[2] }

// Without returns those who are left when others have gone.
func (p Party) Without(gone Party) Party {
	return Party{p[0] - gone[0], p[1] - gone[1], p[2] - gone[2]}
}

// includes reports whether the others can all be found among p.
func (p Party) includes(others Party) bool {
	rest := p.Without(others)
	return min(rest[0], rest[1], rest[2]) >= 0
}

// Journey is embedded in a game's position. The game adds Moves and Check.
type Journey struct {
	rules.Solo
	// Capacity is the most people that cross at once.
	Capacity int
	// Side is where the next crossing starts.
	Side Side

	letters   string
	all, near Party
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
		for a := range waiting[0] + 1 {
			for b := range waiting[1] + 1 {
				for c := range min(waiting[2], j.Capacity-a-b) + 1 {
					if a+b+c > 0 && !yield(Party{a, b, c}) {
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

// Board counts each kind on the near side, and names the Side: 3,3,near.
func (j *Journey) Board() string {
	board := make([]byte, 0, 16)
	for _, count := range j.near[:j.Kinds()] {
		board = append(board, '0'+byte(count), ',')
	}
	return string(append(board, j.Side.String()...))
}

// Parse reads each kind's letter and count: m1c1.
func (j *Journey) Parse(text string) (rules.Move, bool) {
	if len(text) != 2*j.Kinds() {
		return 0, false
	}
	var load Party
	for kind := range j.Kinds() {
		load[kind] = int(text[2*kind+1] - '0')
		if text[2*kind] != j.letters[kind] || load[kind] > 9 {
			return 0, false
		}
	}
	return load.Move(), true
}

// Format undoes Parse.
func (j *Journey) Format(move rules.Move) string {
	var text []byte
	for kind := range j.Kinds() {
		text = append(text, j.letters[kind], '0'+byte(Load(move)[kind]))
	}
	return string(text)
}
