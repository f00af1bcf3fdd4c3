package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

var teaching = game.Teaching{
	Explain: coach.Explain,
	Blame:   coach.Blame,
	Drill:   drills.Drill,
}

var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		startsRunner, captures, rescues, guardsAttacked, outnumbers, advancesGuarded, gainsGround,
		shutsGate, leavesCorner, backsUp, linesUp, leavesFlank,
	},
	Plans:  []tactics.Idea[position]{startsRunner, advancesGuarded, outnumbers},
	Faults: []tactics.Idea[position]{exposesPawn, opensHome},
	Marks: func(p *position, move rules.Move) []string {
		from, _ := rules.Ends(move)
		return []string{p.Name(from)}
	},
}

// say makes a point that marks some squares. With none, there is nothing to say.
func (p *position) say(id game.MessageID, squares bitboard.Wide) tactics.Point {
	if squares.Empty() {
		return tactics.Point{}
	}
	return tactics.Say(id, tactics.Names(p.Grid, squares.Has)...)
}

// covered returns the squares on which a side could capture.
func (p *position) covered(side rules.Side) bitboard.Wide { return p.attacks(side, p.pawns[side]) }

// outnumbered returns the pawns of a side that have more attackers than guards.
func (p *position) outnumbered(side rules.Side) (weak bitboard.Wide) {
	for pawns := p.pawns[side]; !pawns.Empty(); pawns = pawns.Rest() {
		pawn := pawns.First()
		if p.attackers(side.Other(), pawn).Count() > p.attackers(side, pawn).Count() {
			weak = weak.Or(bitboard.OnlyWide(pawn))
		}
	}
	return weak
}

// startsRunner applies if the pawn has a way to the goal that no enemy can reach in time.
func startsRunner(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	them := p.mover.Other()
	race := tactics.After(p, move)
	if race.covered(them).Has(to) {
		return tactics.Point{}
	}
	// The opponent moves first, so their pawns are put on every square where one could then be.
	race.pawns[them] = race.pawns[them].Or(race.covered(them)).Or(race.ahead(them, race.pawns[them]))
	race.mover = p.mover
	if !race.unstoppable(bitboard.OnlyWide(to), p.stepsToGoal(p.mover, to)) {
		return tactics.Point{}
	}
	return tactics.Say("breakthrough.runner", p.Name(from))
}

// captures tells what a capture is good for.
func captures(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	them := p.mover.Other()
	victim := p.pawns[them].And(bitboard.OnlyWide(to))
	after := tactics.After(p, move)
	switch {
	case !after.covered(them).Has(to):
		return p.say("breakthrough.freePawn", victim)
	case !after.outnumbered(p.mover).Has(to):
		return p.say("breakthrough.winExchange", victim)
	}
	return p.say("breakthrough.strikeFirst", victim)
}

// rescues applies if an outnumbered pawn steps to where nothing attacks it.
func rescues(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	if p.covered(p.mover.Other()).Has(to) {
		return tactics.Point{}
	}
	return p.say("breakthrough.rescue", p.outnumbered(p.mover).And(bitboard.OnlyWide(from)))
}

// guardsAttacked applies if the pawn comes to guard one that was outnumbered, and is so no longer.
func guardsAttacked(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	relieved := p.outnumbered(p.mover).Without(tactics.After(p, move).outnumbered(p.mover))
	return p.say("breakthrough.guard", relieved.And(p.attacks(p.mover, bitboard.OnlyWide(to))))
}

// outnumbers applies if an enemy pawn comes to have more attackers than guards, while no pawn of the mover's has.
func outnumbers(p *position, move rules.Move) tactics.Point {
	them := p.mover.Other()
	after := tactics.After(p, move)
	if !after.outnumbered(p.mover).Empty() {
		return tactics.Point{}
	}
	return p.say("breakthrough.outnumber", after.outnumbered(them).Without(p.outnumbered(them)))
}

// advancesGuarded applies if the pawn steps under attack with enough guards behind it. It marks the guards.
func advancesGuarded(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	after := tactics.After(p, move)
	if !after.covered(p.mover.Other()).Has(to) || after.outnumbered(p.mover).Has(to) {
		return tactics.Point{}
	}
	return p.say("breakthrough.guardedStep", after.attackers(p.mover, to))
}

// gainsGround applies if the pawn steps to a square of the far half that nothing attacks.
func gainsGround(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	safe := p.farHalf[p.mover].Without(p.covered(p.mover.Other()))
	return p.say("breakthrough.outpost", safe.And(bitboard.OnlyWide(to)))
}

// gates returns the empty squares that an enemy pawn could step to, and not be taken by a side.
func (p *position) gates(side rules.Side) bitboard.Wide {
	them := side.Other()
	steps := p.covered(them).Or(p.ahead(them, p.pawns[them]))
	return steps.Without(p.pawns[side]).Without(p.pawns[them]).Without(p.covered(side))
}

// shutsGate applies if the pawn comes to cover one of the gates, and the enemy is left with fewer.
func shutsGate(p *position, move rules.Move) tactics.Point {
	after := tactics.After(p, move)
	gates := p.gates(p.mover)
	if after.gates(p.mover).Count() >= gates.Count() {
		return tactics.Point{}
	}
	return p.say("breakthrough.shutGate", gates.And(after.covered(p.mover)))
}

// homeGuards returns a side's pawns on its home row, but for those in the corners.
func (p *position) homeGuards(side rules.Side) bitboard.Wide {
	return p.pawns[side].And(p.rows[side][0]).And(p.notLeft).And(p.notRight)
}

// leavesCorner applies if a pawn leaves a corner while others stay on the home row. It marks those.
func leavesCorner(p *position, move rules.Move) tactics.Point {
	from, _ := rules.Ends(move)
	guards := p.homeGuards(p.mover)
	if !p.rows[p.mover][0].Without(guards).Has(from) {
		return tactics.Point{}
	}
	return p.say("breakthrough.keepHome", guards)
}

// backsUp applies if the pawn comes to guard one that had no guard.
func backsUp(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	alone := p.pawns[p.mover].Without(p.covered(p.mover))
	return p.say("breakthrough.backUp", alone.And(p.attacks(p.mover, bitboard.OnlyWide(to))))
}

// linesUp tells of a pawn that comes to stand between two others, or beside one. It marks those.
func linesUp(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	pawn := bitboard.OnlyWide(to)
	beside := pawn.And(p.notLeft).Down(1).Or(pawn.And(p.notRight).Up(1))
	neighbours := p.pawns[p.mover].And(beside)
	if neighbours.Count() == 2 {
		return p.say("breakthrough.closeGap", neighbours)
	}
	return p.say("breakthrough.abreast", neighbours)
}

// leavesFlank applies if a pawn steps in from the side of the board.
func leavesFlank(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	inner := p.notLeft.And(p.notRight)
	if inner.Has(from) || !inner.Has(to) {
		return tactics.Point{}
	}
	return tactics.Say("breakthrough.inward", p.Name(from))
}

// exposesPawn applies if a move that captures nothing leaves a pawn outnumbered.
func exposesPawn(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	if p.pawns[p.mover.Other()].Has(to) {
		return tactics.Point{}
	}
	return p.say("breakthrough.exposed", tactics.After(p, move).outnumbered(p.mover))
}

// opensHome applies if a pawn leaves the home row, and a square in front of that row loses its last guard.
func opensHome(p *position, move rules.Move) tactics.Point {
	unguarded := p.covered(p.mover).Without(tactics.After(p, move).covered(p.mover))
	return p.say("breakthrough.openedHome", unguarded.And(p.rows[p.mover][1]))
}
