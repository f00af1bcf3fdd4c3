package search

// solvingShare is how many nodes go to solve, near the end, for each that goes to deepening.
const solvingShare = 3

// solve tries, within so many nodes, to prove the root's outcome by a search to the very end of the game.
// That asks only who wins and never by how much, which is far cheaper than deepening until the end is in sight.
// What it proves stays in the table, so the next try carries on from there.
func (s *searcher[P, R]) solve(nodes int) (best choice, solved bool) {
	s.solving = true
	s.ration(nodes, func() { best, solved = s.solveRoot() })
	s.solving = false
	return best, solved
}

func (s *searcher[P, R]) solveRoot() (best choice, solved bool) {
	best.value = worst()
	for _, move := range s.stack[0].moves {
		// A draw scores zero, so a score outside these bounds is a win or a loss.
		tried := s.try(0, move, maxPly, -1, 1)
		if s.stopped {
			break
		}
		if tried.score > best.score {
			best.score = tried.score
			best.move = move
		}
		best.proof = best.proof.or(tried.proof)
		if best.proof.least == Win {
			break
		}
	}
	return best, !s.stopped && best.proof.settled()
}
