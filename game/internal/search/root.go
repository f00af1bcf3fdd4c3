package search

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

// choice is a move at the root, with the root's value and the depth that showed it.
type choice struct {
	value
	move  rules.Move
	depth int
}

// firstChoice is the answer before any search: the root's first move, with the root's evaluation.
func (s *searcher[P, R]) firstChoice() choice {
	root := &s.stack[0]
	return choice{value: value{s.evaluate(root), unproved}, move: root.moves[0]}
}

// forcedNodes is spent on the value of a position that has only one move worth
// playing. Nobody wants to wait a second for each box of a chain.
const forcedNodes = 250_000

// chooseBest chooses a move at full strength.
func (s *searcher[P, R]) chooseBest() choice {
	root := &s.stack[0]
	root.moves = s.candidates(root)
	if len(root.moves) == 1 {
		s.maxNodes = min(s.maxNodes, forcedNodes)
	}
	best := s.deepenTogether()
	s.studying = false
	switch {
	case s.stopped || !best.proof.settled():
		return best.with(s.longProof)
	case best.proof.least == Draw:
		return s.chooseDraw(best)
	}
	return s.polish(best)
}

// deepen searches the root's moves deeper and deeper, until the result is proved or the budget is spent.
func (s *searcher[P, R]) deepen() choice {
	root := &s.stack[0]
	game.Shuffle(s.random, root.moves)
	s.rank(root, 0)
	for i := range root.moves {
		root.pick(i)
	}
	best := s.firstChoice()
	if s.Study != nil {
		best = s.studyRoot(best)
	}
	nearEnd := s.NearEnd != nil && s.NearEnd(&root.position)
	for depth := 1; depth <= maxPly && !s.stopped; depth++ {
		before := s.nodes
		if found, ok := s.searchRoot(depth); ok {
			best = found
		}
		if s.stopped || best.proof.settled() {
			break
		}
		s.attemptProof(best.score)
		if !nearEnd {
			continue
		}
		if found, solved := s.solve(solvingShare * (s.nodes - before)); solved {
			found.depth = depth
			return found
		}
	}
	return best
}

// tieBreakNodes is spent on the choice of a move once the outcome is proved.
const tieBreakNodes = 20_000

// chooseDraw chooses, of the moves that a Verdict knows to draw, the one that looks
// best without it. They are equal in theory, but a person may go wrong against that one.
func (s *searcher[P, R]) chooseDraw(best choice) choice {
	if s.Verdict == nil {
		return best
	}
	root := &s.stack[0]
	s.maxNodes = min(s.maxNodes, s.nodes+tieBreakNodes)
	root.moves = slices.DeleteFunc(root.moves, func(move rules.Move) bool {
		return move != best.move && s.try(0, move, 0, -infinity, infinity).proof.least != Draw
	})
	s.Verdict = nil
	s.table.forget()
	settled := len(root.moves) == 1
	for depth := 1; depth <= maxPly && !s.stopped && !settled; depth++ {
		found, _ := s.searchRoot(depth)
		if !s.stopped {
			best.move = found.move
			settled = found.proof.settled()
		}
	}
	return best
}

// polish spends a little more on a position that is won or lost, to find the
// quickest win or the most stubborn loss.
func (s *searcher[P, R]) polish(best choice) choice {
	s.polishing = true
	s.maxNodes = min(s.maxNodes, s.nodes+s.nodes/4+tieBreakNodes)
	s.table.forget() // its scores come from searches that took any win as good enough
	for depth := 1; depth <= min(maxPly, finished-abs(best.score)) && !s.stopped; depth++ {
		found, _ := s.searchRoot(depth)
		sooner := abs(found.score) >= abs(best.score)
		if !s.stopped && found.proof == best.proof && sooner {
			best.value = found.value
			best.move = found.move
			best.depth = max(depth, best.depth)
		}
	}
	return best
}

// liking is what the seed adds to the score of a move at the root, for Variety.
func (s *searcher[P, R]) liking(move rules.Move) int {
	if s.judges == nil || s.Variety == 0 {
		return 0
	}
	return int(scramble(Mix(s.seed, uint64(move))) % uint64(s.Variety))
}

// searchRoot finds the best move at a depth and puts it first for the next. A
// search that is stopped still has a choice once it has a move that does not lose.
func (s *searcher[P, R]) searchRoot(depth int) (best choice, found bool) {
	root := &s.stack[0]
	best = choice{value: worst(), move: root.moves[0], depth: depth}
	surest := best.move
	for i, move := range root.moves {
		toBeat := best.score
		if abs(toBeat) < maxEvaluation {
			toBeat += s.liking(best.move) - s.liking(move)
		}
		tried := s.probe(0, move, i == 0, depth-1, 0, toBeat, infinity)
		if s.stopped {
			best.proof.most = Win
			return best, best.score > -leastWin
		}
		if tried.proof.least > best.proof.least {
			surest = move
		}
		best.proof = best.proof.or(tried.proof)
		if tried.score > toBeat {
			best.score = tried.score
			best.move = move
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
