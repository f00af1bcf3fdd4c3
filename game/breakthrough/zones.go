package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// zoning is the game's search.Zoning. Every zone bars the winner's home row, where an enemy has won.
type zoning struct{}

func (zoning) Pieces(p *position, winner game.Player) (own, enemy bitboard.Wide) {
	side := rules.SideOf(winner)
	return p.pawns[side], p.pawns[side.Other()]
}

func (zoning) Foremost(p *position, winner game.Player) grid.Square {
	return p.foremost(rules.SideOf(winner))
}

func (zoning) Pass(p *position) { p.mover = p.mover.Other() }

// OfWin knows the zones of the mover's races. That of a finished game is the whole board.
func (zoning) OfWin(p *position, winner game.Player) (zone search.Zone, known bool) {
	side := rules.SideOf(winner)
	enemies := p.pawns[side.Other()]
	if p.result != game.Playing {
		wholeBoard := p.notLeft.Or(p.notRight)
		return search.Zone{Needed: p.pawns[side], Barred: wholeBoard.Without(enemies)}, true
	}
	if p.mover != side {
		return zone, false
	}
	steps := (p.verdict().Plies + 1) / 2
	for runners := p.near(side, steps); !runners.Empty() && !known; runners = runners.Rest() {
		zone, known = p.runZone(bitboard.OnlyWide(runners.First()), steps, enemies)
	}
	for _, row := range p.rows[side][:steps] { // from these an enemy would be quicker
		zone.Barred = zone.Barred.Or(row)
	}
	return zone, known
}

// runZone looks for a path as unstoppable does, for one runner. The enemies are all the squares where
// one could be by now. The zone bars the squares from which an enemy could block or attack that path in time.
func (p *position) runZone(runner bitboard.Wide, steps int, enemies bitboard.Wide) (zone search.Zone, found bool) {
	if steps == 1 {
		return search.Zone{Needed: runner}, true
	}
	us := p.mover
	for targets := p.safeTargets(runner, enemies); !targets.Empty(); targets = targets.Rest() {
		target := bitboard.OnlyWide(targets.First())
		rest, found := p.runZone(target, steps-1, p.spread(us.Other(), enemies))
		if !found {
			continue
		}
		barred := p.spread(us, rest.Barred).Or(p.attacks(us, target)).Or(p.blockable(runner, target))
		return search.Zone{Needed: runner, Entered: rest.Entered.Or(target), Barred: barred}, true
	}
	return zone, false
}

// blockable is the target of the mover's step if an enemy there would block it. A diagonal step would take the enemy.
func (p *position) blockable(origin, target bitboard.Wide) bitboard.Wide {
	return p.ahead(p.mover, origin).And(target)
}

func (zoning) BeforeMove(p *position, move rules.Move, after search.Zone) search.Zone {
	from, to := rules.Ends(move)
	origin := bitboard.OnlyWide(from)
	target := bitboard.OnlyWide(to)
	return search.Zone{
		Needed:  after.Needed.Without(target).Or(origin),
		Entered: after.Entered.Without(origin).Or(target),
		Barred:  after.Barred.Without(target).Or(p.blockable(origin, target)).Or(p.rows[p.mover][0]),
	}
}

// BeforeReplies makes sure that the move of any pawn which is not on the board now would be no better than a pass.
func (zoning) BeforeReplies(p *position, afterPass, afterAll search.Zone) search.Zone {
	loser := p.mover
	winner := p.mover.Other()
	waysIn := p.spread(winner, afterPass.Barred)      // from these an enemy could step onto a barred square
	waysToTake := p.attacks(winner, afterPass.Needed) // and from these take a pawn that is needed
	// These pawns are needed too, as they keep an enemy from stepping straight onto a barred square.
	blockers := p.pawns[winner].And(afterPass.Barred).And(p.ahead(loser, p.pawns[loser]))
	return search.Zone{
		Needed:  afterAll.Needed.Or(blockers),
		Entered: afterAll.Entered.Without(p.pawns[winner]),
		Barred:  afterAll.Barred.Or(waysIn).Or(waysToTake).Without(p.pawns[loser]),
	}
}
