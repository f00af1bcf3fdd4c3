package tactics

import "parlour/game/internal/rules"

// Tops reports whether no legal move scores higher than a move does, by some measure.
func Tops[P any, R rules.Position[P]](before *P, move rules.Move, measure func(*P, rules.Move) int) bool {
	score := measure(before, move)
	for _, other := range R(before).Moves(nil) {
		if measure(before, other) > score {
			return false
		}
	}
	return true
}
