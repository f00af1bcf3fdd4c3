package push

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tactics"
)

// coach teaches that only a pebble on the edge can fall.
var coach = tactics.Coach[position, *position]{
	Ideas: []tactics.Idea[position]{
		sinks, rescues, threatens, trades, shovesToEdge, leavesEdge, staysOutOfReach,
		keepsOffEdge, closesIn,
	},
	Plans:  []tactics.Idea[position]{sinks, shovesToEdge},
	Faults: []tactics.Idea[position]{drownsOwn, exposes, stepsToEdge},
	Marks:  func(p *position, move rules.Move) []string { return p.names(p.line(move)) },
}

// names are the marks of some squares.
func (p *position) names(squares bitboard.Set) []string {
	return tactics.Names(p.shape.Grid, squares.Has)
}

// shove is a move with all that the ideas ask about it. Its sets hold pebbles by where they stand before the move.
type shove struct {
	before, after *position
	mine, theirs  bitboard.Set
	moved, fallen bitboard.Set
	direction     grid.Direction
}

func newShove(p *position, move rules.Move) shove {
	s := shove{before: p, after: tactics.After(p, move), moved: p.line(move), fallen: p.falling(move)}
	s.mine, s.theirs = p.sides()
	_, s.direction = rules.SplitHeading(move)
	return s
}

// origins holds the pebbles that come to stand on some squares.
func (s shove) origins(squares bitboard.Set) bitboard.Set {
	arrived := s.moved & s.before.shape.Shift(squares, s.direction.Opposite())
	stayed := (s.mine | s.theirs) &^ s.moved & squares
	return arrived | stayed
}

// exposed holds the mover's pebbles that the opponent can push off in reply.
func (s shove) exposed() bitboard.Set {
	if s.after.Result() != game.Playing {
		return 0
	}
	return s.origins(s.after.targets())
}

// safe reports whether the mover loses no pebble, either by this move or to the reply.
func (s shove) safe() bool { return s.fallen&s.mine|s.exposed() == 0 }

// ontoEdge holds the pebbles that go from the inside to the edge.
func (s shove) ontoEdge() bitboard.Set { return s.origins(s.before.rim()) &^ s.before.rim() }

// about makes a point about some pebbles, which does not apply if there are none.
func (s shove) about(id game.MessageID, pebbles bitboard.Set) tactics.Point {
	if pebbles == 0 {
		return tactics.Point{}
	}
	return tactics.Say(id, s.before.names(pebbles)...)
}

// ifSafe is about, for a point that applies only to a safe move.
func (s shove) ifSafe(id game.MessageID, pebbles bitboard.Set) tactics.Point {
	if !s.safe() {
		return tactics.Point{}
	}
	return s.about(id, pebbles)
}

// rim holds the squares along all four edges.
func (p *position) rim() bitboard.Set {
	edge := p.shape.Edge
	return edge[grid.North] | edge[grid.East] | edge[grid.South] | edge[grid.West]
}

func sinks(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.about("push.sink", s.fallen&s.theirs)
}

func rescues(p *position, move rules.Move) tactics.Point {
	return newShove(p, move).ifSafe("push.rescue", p.passed().targets())
}

// threatens sets up a push over the edge, in a game that lasts long enough for it.
func threatens(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	if p.movesLeft <= movesPerRound {
		return tactics.Point{}
	}
	return s.ifSafe("push.threat", s.origins(s.after.passed().targets()))
}

// trades lets a pebble be pushed off, but after every such push the mover can do the same.
func trades(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	if s.fallen != 0 || s.exposed() == 0 {
		return tactics.Point{}
	}
	for _, reply := range s.after.captures(nil) {
		then := tactics.After(s.after, reply)
		if then.Result() != game.Playing || then.targets() == 0 {
			return tactics.Point{}
		}
	}
	return s.about("push.trade", s.exposed())
}

func shovesToEdge(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.about("push.toEdge", s.ontoEdge()&s.theirs)
}

func leavesEdge(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	if s.ontoEdge()&s.mine != 0 {
		return tactics.Point{}
	}
	return s.ifSafe("push.offEdge", s.origins(^p.rim())&p.rim()&s.mine)
}

func staysOutOfReach(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.ifSafe("push.safe", s.mine)
}

// keepsOffEdge moves a pebble from one inner square to another.
func keepsOffEdge(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	inner := s.moved & s.mine &^ p.rim()
	if s.ontoEdge()&s.mine != 0 {
		return tactics.Point{}
	}
	return s.ifSafe("push.middle", inner)
}

// closesIn comes next to an enemy that had none of the mover's pebbles beside it.
func closesIn(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	_, mineAfter := s.after.sides()
	met := s.origins(p.shape.Beside(mineAfter)) & s.theirs &^ p.shape.Beside(s.mine)
	return s.ifSafe("push.closeIn", met)
}

func drownsOwn(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.about("push.drowned", s.fallen&s.mine)
}

func exposes(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.about("push.exposed", s.exposed())
}

func stepsToEdge(p *position, move rules.Move) tactics.Point {
	s := newShove(p, move)
	return s.about("push.steppedToEdge", s.ontoEdge()&s.mine)
}
