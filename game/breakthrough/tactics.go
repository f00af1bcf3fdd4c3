package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// longestRun is how many steps from its goal a pawn may be for its race to be worked out.
const longestRun = 3

// attacks returns the squares on which some pawns of a side could capture.
func (g *geometry) attacks(side rules.Side, pawns bitboard.Wide) bitboard.Wide {
	ahead := g.ahead(side, pawns)
	return ahead.And(g.notLeft).Down(1).Or(ahead.And(g.notRight).Up(1))
}

// near returns a side's pawns that are so many steps from their goal.
func (p *position) near(side rules.Side, steps int) bitboard.Wide {
	return p.pawns[side].And(p.rows[side.Other()][steps])
}

// stepsToGoal is how many rows lie ahead of a side's pawn on a square.
func (p *position) stepsToGoal(side rules.Side, square grid.Square) int {
	_, y := p.XY(square)
	if side == rules.White {
		return p.Height - 1 - y
	}
	return y
}

// verdict settles the races that are sure, the shortest first.
func (p *position) verdict() search.Verdict {
	us := p.mover
	them := p.mover.Other()
	if !p.near(us, 1).Empty() {
		return search.Exactly(search.Win, 1)
	}
	intruders := p.near(them, 1)
	if !intruders.Empty() {
		canTakeAll := intruders.Count() == 1 && intruders.Meets(p.attacks(us, p.pawns[us]))
		if !canTakeAll {
			return search.Exactly(search.Loss, 2)
		}
		return search.Unknown()
	}
	for steps := 2; steps <= longestRun; steps++ {
		runners := p.near(us, steps)
		if !runners.Empty() && p.unstoppable(runners, steps) {
			return search.Exactly(search.Win, 2*steps-1)
		}
		if !p.near(them, steps).Empty() {
			break
		}
	}
	return search.Unknown()
}

// unstoppable reports whether one of the mover's runners has a path to the
// goal that no enemy can block or attack in time, whichever of them move.
func (p *position) unstoppable(runners bitboard.Wide, steps int) bool {
	// With each step, both sets grow to all the squares where such a pawn could be by then.
	enemies := p.pawns[p.mover.Other()]
	for ; steps > 1 && !runners.Empty(); steps-- {
		runners = p.safeTargets(runners, enemies)
		enemies = p.spread(p.mover.Other(), enemies)
	}
	return !runners.Empty()
}

// safeTargets returns the squares that some of the mover's runners can step to, and that none of some enemies attacks.
func (p *position) safeTargets(runners, enemies bitboard.Wide) bitboard.Wide {
	straight := p.ahead(p.mover, runners).Without(enemies)
	diagonal := p.attacks(p.mover, runners)
	return straight.Or(diagonal).Without(p.pawns[p.mover]).Without(p.attacks(p.mover.Other(), enemies))
}

// spread returns the squares where some pawns of a side could be after one step, or none.
func (g *geometry) spread(side rules.Side, pawns bitboard.Wide) bitboard.Wide {
	return pawns.Or(g.ahead(side, pawns)).Or(g.attacks(side, pawns))
}

// difficulty is the steps that a player's foremost pawn must take before its last.
// It is more while the opponent has a free move, with no runner to stop.
func (p *position) difficulty(player game.Player) int {
	side := rules.SideOf(player)
	steps := p.stepsToGoal(side, p.foremost(side)) - 1
	passed := *p
	passed.mover = side
	if p.mover == side || passed.verdict().Least == search.Win {
		return steps
	}
	return steps + search.FreeMove
}

// foremost is the square of a side's pawn that is nearest to its goal.
func (p *position) foremost(side rules.Side) grid.Square {
	if side == rules.White {
		return p.pawns[side].Last()
	}
	return p.pawns[side].First()
}

// candidates leaves only the captures of a pawn that is about to win, unless the mover can win first.
func (p *position) candidates(moves []rules.Move) []rules.Move {
	intruders := p.near(p.mover.Other(), 1)
	if !intruders.Empty() && p.near(p.mover, 1).Empty() {
		captures := p.captures(moves, intruders)
		if len(captures) > len(moves) {
			return captures
		}
	}
	return p.Moves(moves)
}

// forcing appends the captures of a pawn that is undefended or near its goal.
func (p *position) forcing(moves []rules.Move) []rules.Move {
	them := p.mover.Other()
	loose := p.pawns[them].Without(p.attacks(them, p.pawns[them]))
	return p.captures(moves, loose.Or(p.near(them, 1)).Or(p.near(them, 2)))
}

// captures appends the moves that take one of some pawns.
func (p *position) captures(moves []rules.Move, victims bitboard.Wide) []rules.Move {
	ahead := p.ahead(p.mover, p.pawns[p.mover])
	moves = p.hops(moves, ahead.And(p.notLeft).Down(1).And(victims), -1)
	return p.hops(moves, ahead.And(p.notRight).Up(1).And(victims), 1)
}

// The promise of each kind of move.
const (
	safeCapture   = 3
	riskyCapture  = 2
	safeAdvance   = 1
	pawnGivenAway = -1
)

// promise favours captures and safe steps near the goal, and shuns a square where the pawn is lost for nothing.
func (p *position) promise(move rules.Move) int {
	from, to := rules.Ends(move)
	us := p.mover
	them := p.mover.Other()
	attackers := p.attackers(them, to)
	defenders := p.attackers(us, to).Without(bitboard.OnlyWide(from))
	safe := attackers.Count() <= defenders.Count()
	switch {
	case p.pawns[them].Has(to) && safe:
		return safeCapture
	case p.pawns[them].Has(to):
		return riskyCapture
	case safe && p.rows[them][1].Or(p.rows[them][2]).Has(to):
		return safeAdvance
	case defenders.Empty() && !safe && !p.rows[them][1].Has(to):
		return pawnGivenAway
	}
	return 0
}

// attackers returns the pawns of a side that could capture on a square.
func (p *position) attackers(side rules.Side, square grid.Square) bitboard.Wide {
	return p.pawns[side].And(p.behind[side][square])
}
