package search

import "parlour/game/internal/network"

// judgeBy has the search evaluate with a network, unless that is nil.
func (s *searcher[P, R]) judgeBy(learnt *network.Network) {
	if learnt == nil {
		return
	}
	s.judges = []network.Judge{learnt.NewJudge(), learnt.NewJudge()}
	s.Lead = network.Lead
}

// evaluate is the network's evaluation or else the game's own, kept below the scores of a win.
func (s *searcher[P, R]) evaluate(f *frame[P]) int {
	var score int
	switch {
	case s.solving:
		return 0
	case s.judges != nil:
		s.Picture(&f.position, &s.picture)
		score = s.judges[f.turn%2].Score(&s.picture)
	case s.studying:
		score = s.Study(&f.position, s)
	default:
		score = s.Evaluate(&f.position)
	}
	return max(-maxEvaluation, min(score, maxEvaluation))
}
