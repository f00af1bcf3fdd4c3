package search

import (
	"parlour/game"
	"parlour/game/internal/rules"
)

// choice is a move at the root, with the root's value and the depth that showed it.
type choice struct {
	value
	move  rules.Move
	depth int
}

// deepen searches deeper and deeper, until the result is proved or the budget is spent.
func (s *searcher[P, R]) deepen() choice {
	root := &s.stack[0]
	root.moves = s.candidates(root)
	game.Shuffle(s.random, root.moves)
	s.rank(root, 0)
	for i := range root.moves {
		root.pick(i)
	}
	best := choice{value{s.evaluate(root), unproved}, root.moves[0], 0}
	for depth := 1; depth <= maxPly && !s.stopped && !best.proof.settled(); depth++ {
		if found, ok := s.searchRoot(depth); ok {
			best = found
		}
	}
	if best.proof.settled() && best.proof.least != Draw {
		return s.polish(best)
	}
	return best
}

// polish spends a little more on a position that is won or lost, to find the
// quickest win or the most stubborn loss.
func (s *searcher[P, R]) polish(best choice) choice {
	const allowance = 20_000 // nodes
	s.polishing, s.maxNodes = true, min(s.maxNodes, s.nodes+s.nodes/4+allowance)
	s.table = newTable() // its scores come from searches that took any win as good enough
	for depth := 1; depth <= min(maxPly, finished-max(best.score, -best.score)) && !s.stopped; depth++ {
		found, _ := s.searchRoot(depth)
		sooner := max(found.score, -found.score) >= max(best.score, -best.score)
		if !s.stopped && found.proof == best.proof && sooner {
			best.value, best.move, best.depth = found.value, found.move, max(depth, best.depth)
		}
	}
	return best
}

// searchRoot finds the best move at a depth and puts it first for the next. A
// search that is stopped still has a choice once it has a move that does not lose.
func (s *searcher[P, R]) searchRoot(depth int) (best choice, found bool) {
	root := &s.stack[0]
	best = choice{value{-infinity, proof{Loss, Loss}}, root.moves[0], depth}
	surest := best.move
	for i, move := range root.moves {
		v := s.probe(0, move, i == 0, depth-1, 0, best.score, infinity)
		if s.stopped {
			best.proof.most = Win
			return best, best.score > -leastWin
		}
		if v.proof.least > best.proof.least {
			surest = move
		}
		if best.proof = best.proof.or(v.proof); v.score > best.score {
			best.score, best.move = v.score, move
			root.bringForward(move)
		}
		// At depth 1 every move is seen, since a Verdict may know exactly how long each takes.
		if best.proof.least == Win && depth > 1 && !s.polishing {
			break
		}
	}
	if best.proof == (proof{Draw, Draw}) {
		best.move = surest // another may score the same by its evaluation alone
	}
	return best, true
}
