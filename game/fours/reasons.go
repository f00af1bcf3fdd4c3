package fours

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// coach teaches that a square at 3 belongs to whoever moves next.
var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		winsCleanly, winsMost, tradesBest, leavesNoThree, leavesFewest, baits, winsSome,
		setsTraps, waits, keepsLow, givesToGet, splits, spreadsOut,
	},
	Faults: []tactics.Idea[position]{leavesThrees, winsTooFew},
	Marks:  func(p *position, move rules.Move) []string { return p.names(p.cross(move) & p.open()) },
}

// names are the marks of some squares.
func (p *position) names(squares bitboard.Set) []string {
	return tactics.Names(p.shape.Grid, squares.Has)
}

// say makes a point about some squares.
func (p *position) say(id game.MessageID, squares bitboard.Set) tactics.Point {
	return tactics.Say(id, p.names(squares)...)
}

// count makes a point about some squares, in a sentence that counts them.
func (p *position) count(id game.MessageID, squares bitboard.Set) tactics.Point {
	return tactics.Point{Text: game.Say(id).Counting(squares.Count()), Marks: p.names(squares)}
}

// atTwo holds the squares with two pips.
func (p *position) atTwo() bitboard.Set { return p.above[1] &^ p.above[2] }

// won holds the squares that a move wins.
func (p *position) won(move rules.Move) bitboard.Set { return p.cross(move) & p.ripe() }

// haul holds the most squares that one move wins.
func (p *position) haul() (most bitboard.Set) {
	for near := p.shape.Spread(p.ripe()); near != 0; near = near.Rest() {
		won := p.won(rules.Move(near.First()))
		if won.Count() > most.Count() {
			most = won
		}
	}
	return most
}

// left holds the most squares that the opponent can win in reply to a move.
func (p *position) left(move rules.Move) bitboard.Set { return tactics.After(p, move).haul() }

// trade is how many more squares a move wins than the greediest reply.
func (p *position) trade(move rules.Move) int { return p.won(move).Count() - p.left(move).Count() }

func winsCleanly(p *position, move rules.Move) tactics.Point {
	if p.won(move) == 0 || p.left(move) != 0 {
		return tactics.Point{}
	}
	return p.count("fours.clean", p.won(move))
}

func winsMost(p *position, move rules.Move) tactics.Point {
	won := p.won(move)
	if won == 0 || won.Count() < p.haul().Count() {
		return tactics.Point{}
	}
	return p.count("fours.most", won)
}

// tradesBest wins some squares, and no other move is further ahead after the greediest reply.
func tradesBest(p *position, move rules.Move) tactics.Point {
	if p.won(move) == 0 || !tactics.Tops(p, move, (*position).trade) {
		return tactics.Point{}
	}
	return p.say("fours.trade", p.won(move))
}

func leavesNoThree(p *position, move rules.Move) tactics.Point {
	if p.left(move) != 0 || p.atTwo() == 0 {
		return tactics.Point{}
	}
	return p.say("fours.noThree", p.atTwo())
}

func leavesFewest(p *position, move rules.Move) tactics.Point {
	kept := func(p *position, move rules.Move) int { return -p.left(move).Count() }
	if p.left(move) == 0 || !tactics.Tops(p, move, kept) {
		return tactics.Point{}
	}
	return p.count("fours.fewest", p.left(move))
}

// baits leaves squares at 3, but any reply that wins some leaves at least as many to be won back.
func baits(p *position, move rules.Move) tactics.Point {
	after := tactics.After(p, move)
	if after.ripe() == 0 {
		return tactics.Point{}
	}
	for _, reply := range after.Moves(nil) {
		if after.trade(reply) > 0 {
			return tactics.Point{}
		}
	}
	return p.say("fours.bait", after.ripe())
}

// exchange is how many more squares the mover has won after a move, the best reply, and their own greediest next.
func (p *position) exchange(move rules.Move) int {
	after := tactics.After(p, move)
	var replies []int
	for _, reply := range after.Moves(nil) {
		replies = append(replies, after.trade(reply))
	}
	if len(replies) == 0 {
		return p.won(move).Count()
	}
	return p.won(move).Count() - slices.Max(replies)
}

// givesToGet leaves squares at 3, and no other move is further ahead once the mover has had another turn.
func givesToGet(p *position, move rules.Move) tactics.Point {
	if p.left(move) == 0 || !tactics.Tops(p, move, (*position).exchange) {
		return tactics.Point{}
	}
	return p.say("fours.exchange", tactics.After(p, move).ripe())
}

// splits brings squares to 3, so that they lie too far apart for one reply to win them all.
func splits(p *position, move rules.Move) tactics.Point {
	after := tactics.After(p, move)
	if after.ripe() == p.ripe() || after.haul() == after.ripe() {
		return tactics.Point{}
	}
	return p.say("fours.split", after.ripe())
}

// spreadsOut gives as many empty squares their first pip as any move, and brings none to 3.
func spreadsOut(p *position, move rules.Move) tactics.Point {
	begun := func(p *position, move rules.Move) int { return (p.cross(move) &^ p.above[0]).Count() }
	if p.left(move) != 0 || begun(p, move) == 0 || !tactics.Tops(p, move, begun) {
		return tactics.Point{}
	}
	return p.say("fours.spread", p.cross(move)&^p.above[0])
}

func winsSome(p *position, move rules.Move) tactics.Point {
	if p.won(move) == 0 {
		return tactics.Point{}
	}
	return p.say("fours.take", p.won(move))
}

// setsTraps brings squares to 2, and none to 3.
func setsTraps(p *position, move rules.Move) tactics.Point {
	after := tactics.After(p, move)
	traps := after.atTwo() &^ p.atTwo()
	if after.ripe() != 0 || traps == 0 {
		return tactics.Point{}
	}
	return p.say("fours.traps", traps)
}

// waits adds as few pips as any move, and brings no square to 3.
func waits(p *position, move rules.Move) tactics.Point {
	spared := func(p *position, move rules.Move) int { return -(p.cross(move) & p.open()).Count() }
	if p.left(move) != 0 || !tactics.Tops(p, move, spared) {
		return tactics.Point{}
	}
	return p.say("fours.wait", p.cross(move)&p.open())
}

// keepsLow adds pips only to squares that have none.
func keepsLow(p *position, move rules.Move) tactics.Point {
	changed := p.cross(move) & p.open()
	if p.left(move) != 0 || changed&p.above[0] != 0 {
		return tactics.Point{}
	}
	return p.say("fours.low", changed)
}

// leavesThrees lets the opponent win more squares than another move would.
func leavesThrees(p *position, move rules.Move) tactics.Point {
	if p.left(move) == 0 || leavesFewest(p, move).Applies() {
		return tactics.Point{}
	}
	return p.count("fours.leftThrees", p.left(move))
}

func winsTooFew(p *position, move rules.Move) tactics.Point {
	if p.won(move).Count() == p.haul().Count() {
		return tactics.Point{}
	}
	return p.count("fours.missed", p.haul())
}
