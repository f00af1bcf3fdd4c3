package search

import (
	"math/bits"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

// prover tries to prove that one player, the favourite, wins. Its method is depth-first proof-number search:
// it has no fixed depth, and always works on the line that looks cheapest to settle. So it follows a run of threats
// far beyond the depth that alpha-beta reaches. A refutation means only that this proof has failed.
type prover[P any, R rules.Position[P]] struct {
	*searcher[P, R]
	favourite game.Player
	// children has room for the children of one node at each ply.
	children [maxPly][]node[P]

	// The rest is for a game that has Zoning.
	zones   zoneFile
	passes  [maxPly]node[P] // where a pass leads from the node at each ply
	scratch P
}

// node is a position in a proof.
type node[P any] struct {
	frame[P]
	move  rules.Move // the one that led here
	hash  uint64
	costs costs // both are zero until something is known or guessed
	// Once it is proved, it has the favourite's move, if it is their turn, and a zone, if the game has Zoning.
	winningMove rules.Move
	zone        Zone
}

// aimAt is that of the player to move at a node.
func (p *prover[P, R]) aimAt(n *node[P]) aim {
	if n.turn == p.favourite {
		return toProve
	}
	return toRefute
}

// explore works on a node until it is settled, or one of its costs has reached its limit.
func (p *prover[P, R]) explore(n *node[P], ply int, limits costs) {
	before := p.nodes
	switch {
	case ply == maxPly:
		n.costs = refutedCosts
	case p.Zoning != nil && p.aimAt(n) == toRefute:
		p.exploreByZones(n, ply, limits)
	default:
		n.moves = p.candidates(&n.frame)
		p.exploreMoves(n, ply, limits)
	}
	p.remember(n, p.nodes-before)
}

// exploreMoves is explore, once the node's moves are listed.
func (p *prover[P, R]) exploreMoves(n *node[P], ply int, limits costs) {
	mover := p.aimAt(n)
	opponent := mover.other()
	children := p.listChildren(n, ply)
	for {
		best, secondCost := n.updateCosts(children, mover)
		if n.costs == provedCosts && mover == toProve {
			n.winningMove = best.move
		}
		if n.costs == provedCosts && p.Zoning != nil {
			n.zone = p.zoneOf(n, ply, children, best)
		}
		if p.stopped || !n.costs.within(limits) {
			return
		}
		// The best child has its turn until it is clearly dearer than the second. Changing sooner wastes work.
		var childLimits costs
		childLimits[mover] = min(limits[mover], secondCost+secondCost/2)
		childLimits[opponent] = limits[opponent] - n.costs[opponent] + best.costs[opponent]
		p.explore(best, ply+1, childLimits)
		if p.Zoning != nil && mover == toRefute {
			p.shareProof(best, children)
		}
	}
}

// updateCosts works out a node's costs. The mover needs only their cheapest child, and the opponent needs them all.
// It returns that child, and what the next cheapest would cost the mover.
func (n *node[P]) updateCosts(children []node[P], mover aim) (best *node[P], secondCost int64) {
	opponent := mover.other()
	n.costs = costs{}
	n.costs[mover] = impossible
	secondCost = impossible
	for i := range children {
		child := &children[i]
		n.costs[opponent] = min(n.costs[opponent]+child.costs[opponent], impossible)
		secondCost = min(secondCost, max(n.costs[mover], child.costs[mover]))
		if child.costs[mover] < n.costs[mover] {
			n.costs[mover] = child.costs[mover]
			best = child
		}
	}
	return best, secondCost
}

// listChildren returns a node's children, with their costs. If one settles the node at once, it returns only that.
func (p *prover[P, R]) listChildren(n *node[P], ply int) []node[P] {
	p.children[ply] = slices.Grow(p.children[ply][:0], len(n.moves))
	children := p.children[ply][:len(n.moves)]
	for i, move := range n.moves {
		child := &children[i]
		child.move = move
		child.position = n.position
		R(&child.position).Apply(move)
		p.recognise(child)
		if child.known() && child.costs.reached(p.aimAt(n)) {
			return children[i : i+1]
		}
	}
	for i := range children {
		p.guess(&children[i])
	}
	return children
}

func (n *node[P]) known() bool { return n.costs != costs{} }

// recognise gives a new node the costs that are known without a search, if any are.
func (p *prover[P, R]) recognise(n *node[P]) {
	p.visit()
	outcome, certain := p.outcome(n)
	switch {
	case certain && outcome != Win:
		n.costs = refutedCosts
	case certain && p.Zoning == nil:
		n.costs = provedCosts
	case p.Zoning != nil && p.findZone(n, certain): // a certain win that has no zone is searched on, to get one
		n.costs = provedCosts
	default:
		n.hash = p.hashOf(n)
		n.costs = costsOf(p.Recall(n.hash))
	}
}

// hashOf covers the favourite too, who may change during a search.
func (p *prover[P, R]) hashOf(n *node[P]) uint64 {
	return Mix(p.Hash(&n.position), uint64(p.favourite))
}

// outcome is the favourite's, if the game is over or has a Verdict. It also notes whose turn it is.
func (p *prover[P, R]) outcome(n *node[P]) (outcome Outcome, certain bool) {
	position := R(&n.position)
	if position.Result() != game.Playing {
		return OutcomeFor(p.favourite, position.Result()), true
	}
	n.turn = position.Turn()
	verdict := p.Verdict(&n.position)
	if n.turn != p.favourite {
		return -verdict.Least, verdict.Least == verdict.Most
	}
	return verdict.Least, verdict.Least == verdict.Most
}

// guess gives a node costs by its evaluation, unless it has some.
func (p *prover[P, R]) guess(n *node[P]) {
	if n.known() {
		return
	}
	score := p.evaluate(&n.frame)
	if n.turn != p.favourite {
		score = -score
	}
	n.costs = guessCosts(score, p.Lead, p.Difficulty(&n.position, p.favourite))
}

// remember keeps a node's costs, which took so many nodes to find. A proof that has a zone is kept as that alone.
func (p *prover[P, R]) remember(n *node[P], nodes int) {
	if p.Zoning != nil && n.costs == provedCosts {
		p.fileZone(n)
		return
	}
	p.Note(n.hash, n.costs.note(), bits.Len(uint(nodes)))
}
