package search

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// Zone is the part of a board that a proof depends on. The same proof wins
// every position that fits it and has the same player to move, whatever stands elsewhere.
type Zone struct {
	// The winner must have a piece on each Needed square, and none on a square that is to be Entered.
	Needed, Entered bitboard.Wide
	// Barred squares must have no piece of the loser's.
	Barred bitboard.Wide
}

// Fits reports whether the zone's proof holds for the pieces of a winner and a loser.
func (z *Zone) Fits(winner, loser bitboard.Wide) bool {
	return !z.Barred.Meets(loser) && z.Needed.Without(winner).Empty() && !z.Entered.Meets(winner)
}

// join returns the zone in which both proofs hold.
func (z *Zone) join(other Zone) Zone {
	return Zone{z.Needed.Or(other.Needed), z.Entered.Or(other.Entered), z.Barred.Or(other.Barred)}
}

// Zoning works out a game's zones, from the end of a proof backward. With them, the
// prover answers all the defender's moves that have nothing to do with the threat at one stroke.
// It suits a game whose players take turns, and in which no piece is ever a burden.
// No position that the winner has lost or drawn may fit a zone.
type Zoning[P any] interface {
	// Pieces returns the squares of a winner's pieces and of the loser's, even once the game is over.
	Pieces(p *P, winner game.Player) (own, enemy bitboard.Wide)
	// Foremost is the square of the winner's leading piece. Zones are filed under it.
	Foremost(p *P, winner game.Player) grid.Square
	// Pass gives the turn away, though the rules do not allow it.
	Pass(*P)
	// OfWin returns the zone of a win that has ended the game or has a Verdict.
	// It must know every finished game, but need not know every Verdict.
	OfWin(p *P, winner game.Player) (zone Zone, known bool)
	// BeforeMove returns the zone of a position from which the winner's move leads into a zone.
	BeforeMove(p *P, move rules.Move, after Zone) Zone
	// BeforeReplies returns the zone of a position where the loser is to move. It gets
	// the zone after a pass, and the zones after all the moves joined to that one.
	BeforeReplies(p *P, afterPass, afterAll Zone) Zone
}

// exploreByZones is explore for the defender's turn. It first proves that the
// favourite would win if the defender passed. Then only the moves that spoil that proof need one of their own.
func (p *prover[P, R]) exploreByZones(n *node[P], ply int, limits costs) {
	// Until those moves are known, the whole is taken to cost so many times the pass.
	const replies = 6
	passed := &p.passes[ply]
	passed.position = n.position
	p.Zoning.Pass(&passed.position)
	p.recognise(passed)
	p.guess(passed)
	passLimits := limits
	passLimits[toProve] = (limits[toProve] + replies - 1) / replies
	if passed.costs.within(passLimits) {
		p.explore(passed, ply+1, passLimits)
	}
	if passed.costs != provedCosts {
		n.costs = passed.costs
		n.costs[toProve] = min(replies*passed.costs[toProve], impossible)
		return
	}
	n.moves = R(&n.position).Moves(n.moves[:0])
	n.moves = slices.DeleteFunc(n.moves, func(move rules.Move) bool {
		p.scratch = n.position
		R(&p.scratch).Apply(move)
		return p.fits(&passed.zone, &p.scratch)
	})
	p.exploreMoves(n, ply, limits)
}

func (p *prover[P, R]) fits(zone *Zone, position *P) bool {
	own, enemy := p.Zoning.Pieces(position, p.favourite)
	return zone.Fits(own, enemy)
}

// shareProof proves those of a node's siblings that fit its zone, if it is proved itself.
func (p *prover[P, R]) shareProof(n *node[P], siblings []node[P]) {
	if n.costs != provedCosts {
		return
	}
	for i := range siblings {
		sibling := &siblings[i]
		if sibling.costs != provedCosts && p.fits(&n.zone, &sibling.position) {
			sibling.costs = provedCosts
			sibling.zone = n.zone
		}
	}
}

// zoneOf works out the zone of a node at a ply, which its children have just proved.
func (p *prover[P, R]) zoneOf(n *node[P], ply int, children []node[P], best *node[P]) Zone {
	if p.aimAt(n) == toProve {
		return p.Zoning.BeforeMove(&n.position, best.move, best.zone)
	}
	afterPass := p.passes[ply].zone
	afterAll := afterPass
	for i := range children {
		afterAll = afterAll.join(children[i].zone)
	}
	return p.Zoning.BeforeReplies(&n.position, afterPass, afterAll)
}

// zoneFile has a drawer of zones for each aim of the mover and each Foremost square. The most useful are in front.
type zoneFile [2][2 * bitboard.SetSize][]Zone

// drawerSize keeps the search of a drawer about as quick as an evaluation.
const drawerSize = 256

func (p *prover[P, R]) drawerFor(n *node[P]) *[]Zone {
	return &p.zones[p.aimAt(n)][p.Zoning.Foremost(&n.position, p.favourite)]
}

// fileZone puts a proved node's zone at the front of its drawer. The last of a full drawer is forgotten.
func (p *prover[P, R]) fileZone(n *node[P]) {
	drawer := p.drawerFor(n)
	kept := min(len(*drawer), drawerSize-1)
	*drawer = slices.Insert((*drawer)[:kept], 0, n.zone)
}

// findZone gives a node a zone that it fits, if the game or the file has one. Won says that the win is certain.
func (p *prover[P, R]) findZone(n *node[P], won bool) (found bool) {
	if won {
		n.zone, found = p.Zoning.OfWin(&n.position, p.favourite)
		return found
	}
	own, enemy := p.Zoning.Pieces(&n.position, p.favourite)
	drawer := *p.drawerFor(n)
	for i := range drawer {
		if drawer[i].Fits(own, enemy) {
			n.zone = drawer[i] // it moves halfway to the front
			drawer[i] = drawer[i/2]
			drawer[i/2] = n.zone
			return true
		}
	}
	return false
}
