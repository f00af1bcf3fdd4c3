package knights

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
		threatens, breaksThree, makesThree, breaksPair, blocksLine, aimsAtThree, makesPair, steals, watchesPair,
		takesMiddle, coversOwn, landsOutOfReach, keepsChoice,
	},
	Plans:  []tactics.Idea[position]{threatens, makesThree},
	Faults: []tactics.Idea[position]{allowsDoubleThreat, wastesJump},
	Marks:  markLine,
}

// markLine names the other squares of the lines in which a move gives the mover three or four, or else the knight.
func markLine(p *position, move rules.Move) []string {
	from, to := rules.Ends(move)
	own := p.colored[p.mover]
	for count := lineLength - 1; count >= 2; count-- {
		partners := p.linesThrough(to, own, count) & own
		if partners != 0 {
			return tactics.Names(p.Grid, partners.Has)
		}
	}
	return []string{p.Name(from)}
}

// say makes a point that marks some squares. With none, there is nothing to say.
func (p *position) say(id game.MessageID, squares bitboard.Set) tactics.Point {
	if squares == 0 {
		return tactics.Point{}
	}
	return tactics.Say(id, tactics.Names(p.Grid, squares.Has)...)
}

// linesThrough returns the squares of the lines through one square that have exactly so many in a set.
func (g *geometry) linesThrough(square grid.Square, set bitboard.Set, count int) (squares bitboard.Set) {
	for _, axis := range &g.axes {
		for starts := axis.starts; starts != 0; starts = starts.Rest() {
			line := axis.cover(bitboard.Only(starts.First()))
			if line.Has(square) && (line&set).Count() == count {
				squares |= line
			}
		}
	}
	return squares
}

// joined returns the mover's squares that lie, so many to a line, in lines with the square that a move gains.
func (p *position) joined(move rules.Move, count int) bitboard.Set {
	_, to := rules.Ends(move)
	own := p.colored[p.mover]
	if own.Has(to) {
		return 0
	}
	return p.linesThrough(to, own, count) & own
}

// broken returns the opponent's squares that lie, so many to a line, in lines with the square that a move takes.
func (p *position) broken(move rules.Move, count int) bitboard.Set {
	_, to := rules.Ends(move)
	theirs := p.colored[p.mover.Other()]
	if !theirs.Has(to) {
		return 0
	}
	return p.linesThrough(to, theirs, count) & theirs
}

// threats returns the squares on which the mover could win with the jump after a move.
func (p *position) threats(move rules.Move) bitboard.Set {
	after := tactics.After(p, move)
	if after.result != game.Playing {
		return 0
	}
	return after.winning(p.mover)
}

func threatens(p *position, move rules.Move) tactics.Point {
	threats := p.threats(move)
	if threats.Count() > 1 {
		return p.say("knights.doubleThreat", threats)
	}
	return p.say("knights.threat", threats)
}

func breaksThree(p *position, move rules.Move) tactics.Point {
	return p.say("knights.breakThree", p.broken(move, 3))
}

func makesThree(p *position, move rules.Move) tactics.Point {
	return p.say("knights.makeThree", p.joined(move, 2))
}

func breaksPair(p *position, move rules.Move) tactics.Point {
	return p.say("knights.breakPair", p.broken(move, 2))
}

// gained returns the squares that the knight can jump to after a move, and no knight of the mover's could before.
func (p *position) gained(move rules.Move) bitboard.Set {
	return tactics.After(p, move).reach(p.mover) &^ p.reach(p.mover)
}

// aimsAtThree applies if the knight comes within a jump of a square that would make three in a line.
func aimsAtThree(p *position, move rules.Move) tactics.Point {
	own := tactics.After(p, move).colored[p.mover]
	pairs, _, _ := p.lines(own)
	return p.say("knights.aim", p.gained(move)&pairs&^own)
}

// makesPair tells of a square that shares a line with one of the mover's, or lines with several.
func makesPair(p *position, move rules.Move) tactics.Point {
	partners := p.joined(move, 1)
	if partners.Count() > 1 {
		return p.say("knights.crossing", partners)
	}
	return p.say("knights.makePair", partners)
}

func steals(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	return p.say("knights.steal", p.colored[p.mover.Other()]&bitboard.Only(to))
}

// watchesPair applies if the knight comes within a jump of an enemy square that shares a line with another.
func watchesPair(p *position, move rules.Move) tactics.Point {
	theirs := tactics.After(p, move).colored[p.mover.Other()]
	pairs, _, _ := p.lines(theirs)
	return p.say("knights.watch", p.gained(move)&pairs&theirs)
}

// takesMiddle applies if the knight colours a square that is not on the edge.
func takesMiddle(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	return p.say("knights.middle", p.middle&bitboard.Only(to)&^p.colored[p.mover])
}

// blocksLine applies if the knight lands in a gap of a line of which the opponent has two or three squares.
func blocksLine(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	theirs := p.colored[p.mover.Other()]
	if theirs.Has(to) {
		return tactics.Point{}
	}
	lines := p.linesThrough(to, theirs, 2) | p.linesThrough(to, theirs, 3)
	return p.say("knights.block", lines&theirs)
}

// coversOwn applies if the knight comes within a jump of a square of its colour that an enemy can take.
func coversOwn(p *position, move rules.Move) tactics.Point {
	from, _ := rules.Ends(move)
	exposed := tactics.After(p, move).reach(p.mover.Other()) & p.colored[p.mover]
	return p.say("knights.cover", p.gained(move)&exposed&^bitboard.Only(from))
}

// landsOutOfReach applies if the knight colours a square, and leaves none of its colour that an enemy can jump to.
func landsOutOfReach(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	after := tactics.After(p, move)
	own := after.colored[p.mover]
	if p.colored[p.mover].Has(to) || after.reach(p.mover.Other())&own != 0 {
		return tactics.Point{}
	}
	return p.say("knights.outOfReach", own)
}

// keepsChoice applies if no other move leaves the mover's knights more squares to colour with their next jump.
func keepsChoice(p *position, move rules.Move) tactics.Point {
	fresh := func(after *position) bitboard.Set { return after.reach(p.mover) &^ after.colored[p.mover] }
	if !tactics.LeavesMost(p, move, func(after *position) int { return fresh(after).Count() }) {
		return tactics.Point{}
	}
	return p.say("knights.choice", fresh(tactics.After(p, move)))
}

// allowsDoubleThreat applies if the opponent can answer with two threats at once.
func allowsDoubleThreat(p *position, move rules.Move) tactics.Point {
	after := tactics.After(p, move)
	if after.result != game.Playing {
		return tactics.Point{}
	}
	for _, reply := range after.Moves(nil) {
		threats := after.threats(reply)
		if threats.Count() > 1 {
			return p.say("knights.allowedDouble", threats)
		}
	}
	return tactics.Point{}
}

func wastesJump(p *position, move rules.Move) tactics.Point {
	_, to := rules.Ends(move)
	return p.say("knights.wasted", p.colored[p.mover]&bitboard.Only(to))
}
