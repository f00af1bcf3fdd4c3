package crossing

import "parlour/game/internal/rules"

// Party counts people by their kind.
type Party [MaxKinds]int

// Load returns the party that crosses in a move, which has a decimal digit for each kind.
func Load(move rules.Move) Party {
	hundreds := int(move / 100)
	tens := int(move / 10 % 10)
	ones := int(move % 10)
	return Party{hundreds, tens, ones}
}

// Move returns the move in which the party crosses. It is the opposite of Load.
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

// Marks names the kinds that the party has, given a name for each kind.
func (p Party) Marks(names []string) []string {
	var marks []string
	for kind, name := range names {
		if p[kind] > 0 {
			marks = append(marks, name)
		}
	}
	return marks
}
