package hunt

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
	Drill:   tactics.QuickWins[position, *position]{Advise: advise, Side: houndsTurn}.Drill,
}

var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		forFox(hasOneExit), forFox(keepsRoom), forFox(keepsExits), forFox(leavesEdge), forFox(keepsAway),
		forHounds(shrinksRoom), forHounds(shutsExit), forHounds(bringsUpLast), forHounds(linksUp),
		forHounds(headsOff), forHounds(plansAhead), forHounds(holdsPosts), forHounds(takesMiddle),
		forHounds(facesFox),
	},
	Plans: []tactics.Idea[position]{
		forFox(keepsExits), forHounds(shutsExit), forHounds(shrinksRoom), forHounds(bringsUpLast),
	},
	Faults: []tactics.Idea[position]{forHounds(givesRoom), forFox(entersCorner)},
	AsGood: func(p *position, move, other rules.Move) bool { return tables[p.Width].asGood(p, move, other) },
	Marks:  func(p *position, _ rules.Move) []string { return []string{p.Name(p.fox)} },
}

func forFox(idea tactics.Idea[position]) tactics.Idea[position]    { return onTurn(foxTurn, idea) }
func forHounds(idea tactics.Idea[position]) tactics.Idea[position] { return onTurn(houndsTurn, idea) }

// onTurn keeps an idea for the moves of one side.
func onTurn(turn game.Player, idea tactics.Idea[position]) tactics.Idea[position] {
	return func(p *position, move rules.Move) tactics.Point {
		if p.turn != turn {
			return tactics.Point{}
		}
		return idea(p, move)
	}
}

// sayIf makes a point that marks some squares, if it is true.
func (p *position) sayIf(isTrue bool, id game.MessageID, squares bitboard.Set) tactics.Point {
	if !isTrue {
		return tactics.Point{}
	}
	return tactics.Say(id, tactics.Names(p.Grid, squares.Has)...)
}

// fromMiddle is how many steps a square is from the middle of the field.
func (g *geometry) fromMiddle(square grid.Square) int { return int(g.steps[square][g.Count()/2]) }

// closesIn reports whether a hound's move brings it nearer to the fox.
func (p *position) closesIn(move rules.Move) bool {
	from, to := rules.Ends(move)
	return p.steps[p.fox][to] < p.steps[p.fox][from]
}

func hasOneExit(p *position, _ rules.Move) tactics.Point {
	exits := p.exits(p.fox)
	return p.sayIf(exits.Count() == 1, "hunt.oneExit", exits)
}

func keepsRoom(p *position, move rules.Move) tactics.Point {
	most := tactics.LeavesMost(p, move, func(after *position) int { return after.room().Count() })
	return p.sayIf(most, "hunt.keepRoom", tactics.After(p, move).room())
}

func keepsExits(p *position, move rules.Move) tactics.Point {
	most := tactics.LeavesMost(p, move, func(after *position) int { return after.exits(after.fox).Count() })
	after := tactics.After(p, move)
	return p.sayIf(most, "hunt.keepExits", after.exits(after.fox))
}

func leavesEdge(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	return p.sayIf(p.fromMiddle(to) < p.fromMiddle(from), "hunt.toMiddle", bitboard.Only(p.Count()/2))
}

func keepsAway(p *position, move rules.Move) tactics.Point {
	return p.sayIf(tactics.LeavesMost(p, move, (*position).distanceToPack), "hunt.keepAway", p.hounds)
}

// shrinksRoom applies if the fox's room gets smaller, and no move makes it smaller still.
func shrinksRoom(p *position, move rules.Move) tactics.Point {
	least := tactics.LeavesMost(p, move, func(after *position) int { return -after.room().Count() })
	smaller := tactics.After(p, move).room().Count() < p.room().Count()
	return p.sayIf(least && smaller, "hunt.shrinkRoom", p.room())
}

func shutsExit(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	exits := p.exits(p.fox)
	return p.sayIf(exits.Has(to), "hunt.shutExit", exits)
}

// bringsUpLast applies if a hound closes in, and none is further from the fox than it was.
func bringsUpLast(p *position, move rules.Move) tactics.Point {
	from, _ := rules.Ends(move)
	for hounds := p.hounds; hounds != 0; hounds = hounds.Rest() {
		if p.steps[p.fox][hounds.First()] > p.steps[p.fox][from] {
			return tactics.Point{}
		}
	}
	return p.sayIf(p.closesIn(move), "hunt.bringUp", bitboard.Only(from))
}

// linksUp applies if a hound comes to stand corner to corner with another. It marks the other.
func linksUp(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	var links bitboard.Set
	for others := p.hounds &^ bitboard.Only(from); others != 0; others = others.Rest() {
		columns, rows := p.Apart(to, others.First())
		if columns == 1 && rows == 1 {
			links |= bitboard.Only(others.First())
		}
	}
	return p.sayIf(links != 0, "hunt.fence", links)
}

// headsOff applies if a hound comes to stand beside one of the fox's exits that had none beside it.
func headsOff(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	watched := p.exits(p.fox) & p.neighbours[to] &^ p.shape.Beside(p.hounds)
	return p.sayIf(watched != 0, "hunt.headOff", watched)
}

// holdsPosts applies if the fox gains no room by a move, so that it is the fox who must give way.
func holdsPosts(p *position, move rules.Move) tactics.Point {
	room := p.room()
	return p.sayIf(tactics.After(p, move).room()&^room == 0, "hunt.holdRoom", room)
}

func takesMiddle(p *position, move rules.Move) tactics.Point {
	from, to := rules.Ends(move)
	inward := p.fromMiddle(to) < p.fromMiddle(from)
	return p.sayIf(inward && p.closesIn(move), "hunt.fromMiddle", bitboard.Only(p.Count()/2))
}

// plansAhead applies if no move leaves the fox less room after its own best step.
func plansAhead(p *position, move rules.Move) tactics.Point {
	least := tactics.LeavesMost(p, move, func(after *position) int { return -after.roomAfterStep() })
	return p.sayIf(least, "hunt.lookAhead", p.exits(p.fox))
}

// roomAfterStep is the most room that the fox, which is to move, can have after one step.
func (p *position) roomAfterStep() (most int) {
	for _, step := range p.Moves(nil) {
		most = max(most, tactics.After(p, step).room().Count())
	}
	return most
}

// facesFox applies if a hound steps into the fox's row or column.
func facesFox(p *position, move rules.Move) tactics.Point {
	inLine := func(square grid.Square) bool {
		columns, rows := p.Apart(square, p.fox)
		return columns == 0 || rows == 0
	}
	from, to := rules.Ends(move)
	return p.sayIf(inLine(to) && !inLine(from), "hunt.face", bitboard.Only(p.fox))
}

func givesRoom(p *position, move rules.Move) tactics.Point {
	before := p.room()
	after := tactics.After(p, move).room()
	return p.sayIf(after.Count() > before.Count(), "hunt.gaveRoom", after&^before)
}

func entersCorner(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	return p.sayIf(p.neighbours[to].Count() == 2, "hunt.cornered", bitboard.Only(to))
}
