package search

import "parlour/game/internal/rules"

// What the prover gets for each node that has gone to deepening: so many nodes at most, and only until
// the proof looks dearer than so much. So a hopeless proof is soon dropped, and takes little from the play.
const (
	provingShare = 3
	provingCost  = 16
	// helperBoost multiplies both for a helper, as the rest of its team goes on deepening.
	helperBoost = 4
)

// attemptProof lets the prover work between one depth and the next, if the score has a clear favourite.
// In a team only the last helper does so.
func (s *searcher[P, R]) attemptProof(score int) {
	const leastNodes = 2000 // a search that ends sooner has no time for proofs
	wanted := s.Difficulty != nil && s.number == s.teamSize-1 && s.longProof == nil
	if !wanted || s.nodes < leastNodes || abs(score) < s.Lead {
		return
	}
	favourite := s.stack[0].turn
	if score < 0 {
		favourite = favourite.Other()
	}
	if s.prover == nil || s.prover.favourite != favourite {
		s.prover = &prover[P, R]{searcher: s, favourite: favourite}
	}
	earned := s.nodes - s.provingNodes
	if s.number > 0 {
		earned *= helperBoost
	}
	before := s.nodes
	s.ration(provingShare*earned-s.provingNodes, func() {
		s.longProof = s.prover.proveRoot(provingCost * int64(earned))
	})
	s.provingNodes += s.nodes - before
}

// longProof is the root's outcome as the prover found it, and the move that wins, if it is a win.
type longProof struct {
	outcome Outcome
	move    rules.Move
}

// proveRoot carries on with the proof while its cost is below a limit. It returns nil unless the proof is done.
func (p *prover[P, R]) proveRoot(limit int64) *longProof {
	var root node[P]
	root.position = p.stack[0].position
	root.turn = p.stack[0].turn
	root.hash = p.hashOf(&root)
	p.explore(&root, 0, costs{toProve: limit, toRefute: impossible})
	switch {
	case root.costs != provedCosts:
		return nil
	case root.turn != p.favourite:
		return &longProof{outcome: Loss, move: rules.None}
	}
	return &longProof{outcome: Win, move: root.winningMove}
}

// with adds a long proof to a choice that has none of its own. The deepening goes on after such a proof,
// since only that can find the quickest win, or the defence that holds out longest.
func (c choice) with(long *longProof) choice {
	if long == nil || c.proof.settled() {
		return c
	}
	c.value = value{int(long.outcome) * decided, proof{long.outcome, long.outcome}}
	if long.outcome == Win {
		c.move = long.move
	}
	return c
}
