package search

import "math/bits"

// reduction is how many plies less the move at an index deserves: the later it
// comes and the deeper the search, the less is risked by cutting it short.
func (s *searcher[P, R]) reduction(promise, index, depth int) int {
	const (
		late, veryLate = 3, 8 // moves
		deep, veryDeep = 3, 5 // plies
		unpromising    = 2    // plies less
	)
	switch {
	case promise < 0 && s.studying:
		return min(unpromising, depth-1) // a Study counts on every move, so none may be skipped
	case promise < 0 && s.judges != nil:
		return unpromising + boldReduction(index, depth)
	case promise < 0:
		return unpromising
	case promise == 0 && s.judges != nil:
		return boldReduction(index, depth)
	case !s.Reduce || promise > 0 || index < late || depth < deep:
		return 0
	case index < veryLate || depth < veryDeep:
		return 1
	}
	return 2
}

// boldReduction is the reduction where a network evaluates, which can be trusted further.
// Near the horizon it skips the late moves. Elsewhere it grows with the logarithms of both the index and the depth.
func boldReduction(index, depth int) int {
	const (
		unreduced     = 2 // moves
		movesPerDepth = 4 // times its square
		start, scale  = 5, 18
	)
	switch {
	case index < unreduced:
		return 0
	case index >= unreduced+movesPerDepth*depth*depth:
		return depth
	}
	return min(depth-1, (start+halfDoublings(depth)*halfDoublings(index+1))/scale)
}

// halfDoublings is about twice the logarithm of a number to the base 2.
func halfDoublings(number int) int { return bits.Len(uint(number * number)) }

// farAhead reports whether a network puts the mover so far above beta, so near the horizon, that no search is needed.
func (s *searcher[P, R]) farAhead(f *frame[P], depth, alpha, beta int) (score int, ahead bool) {
	const (
		deepest      = 4
		marginPerPly = 60
	)
	onBestLine := beta > alpha+1
	if s.judges == nil || s.polishing || onBestLine || depth > deepest || abs(beta) >= leastWin {
		return 0, false
	}
	score = s.evaluate(f) - depth*marginPerPly
	return score, score >= beta
}
