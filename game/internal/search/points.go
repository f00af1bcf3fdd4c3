package search

import (
	"cmp"

	"parlour/game"
)

// LeadOf is how many more points a player has than the opponent, given those of the first player and the second.
func LeadOf(player game.Player, first, second int) int {
	if player == game.First {
		return first - second
	}
	return second - first
}

// Contested is the Verdict of a game of points, in which the mover has a lead and so many points are still to be won.
func Contested(lead, left int) Verdict {
	return Verdict{Least: Outcome(cmp.Compare(lead-left, 0)), Most: Outcome(cmp.Compare(lead+left, 0))}
}
