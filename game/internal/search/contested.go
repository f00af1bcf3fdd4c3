package search

import "cmp"

// Contested is the Verdict of a game of points, in which the mover has a lead and so many points are still to be won.
func Contested(lead, left int) Verdict {
	return Verdict{Least: Outcome(cmp.Compare(lead-left, 0)), Most: Outcome(cmp.Compare(lead+left, 0))}
}
