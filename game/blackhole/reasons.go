package blackhole

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

var teaching = game.Teaching{
	Explain: coach.Explain,
	Blame:   coach.Blame,
	Drill:   tactics.QuickWins[position, *position]{Advise: advise}.Drill,
}

var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		sinks, blocksLane, entersLane, clearsLane, spoilsStop, setsBlocker, takesAim, parksOnKerb, preparesStop,
	},
	Plans:  []tactics.Idea[position]{sinks, entersLane, setsBlocker, takesAim, spoilsStop},
	Faults: []tactics.Idea[position]{leavesLane, helpsOpponent},
	Marks: func(p *position, move rules.Move) []string {
		from, _ := rules.SplitHeading(move)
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

// flight returns the squares on which a move begins and ends, each as a set.
func (p *position) flight(move rules.Move) (from, to bitboard.Wide) {
	ship, d := rules.SplitHeading(move)
	return bitboard.OnlyWide(ship), bitboard.OnlyWide(p.stop(ship, d))
}

// ready returns a side's ships that can fly into the hole.
func (p *position) ready(side rules.Side) bitboard.Wide { return p.inSight().And(p.ships[side]) }

// entering returns a side's ships that can stop on a lane.
func (p *position) entering(side rules.Side) bitboard.Wide { return p.laneBound().And(p.ships[side]) }

func sinks(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	if !to.Has(p.hole) {
		return tactics.Point{}
	}
	return p.say("blackhole.sink", from)
}

// blocksLane applies if the ship gets between an enemy and the hole.
func blocksLane(p *position, move rules.Move) tactics.Point {
	them := p.mover.Other()
	return p.say("blackhole.cutIn", p.ready(them).Without(tactics.After(p, move).ready(them)))
}

// entersLane applies if the ship stops on a lane that it was not on.
func entersLane(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	if from.Meets(p.lanes) {
		return tactics.Point{}
	}
	return p.say("blackhole.lineUp", to.And(p.lanes))
}

// clearsLane applies if another of the mover's ships comes in sight of the hole.
func clearsLane(p *position, move rules.Move) tactics.Point {
	_, to := p.flight(move)
	return p.say("blackhole.makeWay", tactics.After(p, move).ready(p.mover).Without(p.ready(p.mover)).Without(to))
}

// spoilsStop applies if the opponent is left with fewer ships that can stop on a lane.
func spoilsStop(p *position, move rules.Move) tactics.Point {
	before := p.entering(p.mover.Other())
	after := tactics.After(p, move).entering(p.mover.Other())
	if after.Count() >= before.Count() {
		return tactics.Point{}
	}
	return p.say("blackhole.spoil", before.Without(after))
}

// setsBlocker applies if another of the mover's ships can now stop on a lane by flying against this one.
func setsBlocker(p *position, move rules.Move) tactics.Point {
	_, to := p.flight(move)
	after := tactics.After(p, move)
	var helped bitboard.Wide
	for _, d := range grid.Directions {
		stop := p.behind(to, d).And(p.across[d&1]).Without(after.occupied())
		if !stop.Empty() {
			helped = helped.Or(after.firstSeen(stop.First(), d.Opposite()))
		}
	}
	return p.say("blackhole.blocker", helped.And(after.ships[p.mover]))
}

// takesAim applies if the ship flies to where it can stop on a lane with its next flight.
func takesAim(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	if !tactics.After(p, move).entering(p.mover).Meets(to) {
		return tactics.Point{}
	}
	return p.say("blackhole.aim", from)
}

// parksOnKerb applies if the ship comes to stand beside a lane, and no enemy gains a stop by it.
func parksOnKerb(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	if from.Meets(p.kerbs) || helpsOpponent(p, move).Applies() {
		return tactics.Point{}
	}
	return p.say("blackhole.park", to.And(p.kerbs).Without(p.lanes))
}

// preparesStop applies if the ship's next flight could make it a blocker.
func preparesStop(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	again := tactics.After(p, move)
	again.mover = p.mover
	for _, d := range grid.Directions {
		if again.free(d).Meets(to) && setsBlocker(again, rules.Heading(to.First(), d)).Applies() {
			return p.say("blackhole.prepare", from)
		}
	}
	return tactics.Point{}
}

// leavesLane applies if a ship that could fly into the hole flies off its lane.
func leavesLane(p *position, move rules.Move) tactics.Point {
	from, to := p.flight(move)
	if to.Has(p.hole) || to.Meets(p.lanes) {
		return tactics.Point{}
	}
	return p.say("blackhole.leftLane", from.And(p.ready(p.mover)))
}

// helpsOpponent applies if an enemy ship can stop on a lane that could not before.
func helpsOpponent(p *position, move rules.Move) tactics.Point {
	them := p.mover.Other()
	return p.say("blackhole.gaveStop", tactics.After(p, move).entering(them).Without(p.entering(them)))
}
