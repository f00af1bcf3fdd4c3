// Package tactics gives the reasons and the drills of the games for two. Wins, forced wins and threats
// are the same in all of them, and are proved here. A game adds the ideas that a good player of it would name.
package tactics

import (
	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// Point is what an idea has to say about a move. The zero Point says that the idea does not apply.
type Point struct {
	// Text is one short sentence. Its id, of the form GAME.idea, is also the kind of the reason.
	Text game.Message
	// Marks names what the sentence speaks of.
	Marks []string
}

// Say returns the Point of a sentence that has no blanks.
func Say(id game.MessageID, marks ...string) Point { return Point{Text: game.Say(id), Marks: marks} }

// Names returns the marks for the squares that pass a test.
func Names(g grid.Grid, test func(grid.Square) bool) []string {
	var names []string
	for _, square := range g.Squares(test) {
		names = append(names, g.Name(square))
	}
	return names
}

// Applies reports whether there is anything to say.
func (p Point) Applies() bool { return !p.Text.Empty() }

// Idea looks at a legal move other than a pass, in the position before it, which it must not change.
type Idea[P any] func(before *P, move rules.Move) Point

// Coach is what a game knows about why moves are good or bad. Its methods are those of a game.Teaching.
type Coach[P any, R rules.Position[P]] struct {
	// Ideas say what a move achieves, the weightiest first. Each reads as advice: "Take a pawn for free."
	// One is told only if most other moves do not have it.
	Ideas []Idea[P]
	// Plans, if any, say how a forced win comes about. One is told after the few words that announce the win.
	Plans []Idea[P]
	// Faults, if any, say what a move gives away, the gravest first: "That left a pawn unguarded."
	// One is told only if the better move does not have it.
	Faults []Idea[P]
	// AsGood, if set, reports whether a move is proved to be as good as another.
	// Such a move is explained in place of the advised one, if only it has a reason.
	AsGood func(before *P, move, other rules.Move) bool
	// Marks names what to look at when a move other than a pass wins, or begins to.
	Marks func(before *P, move rules.Move) []string
}

// After returns the position that a legal move leads to.
func After[P any, R rules.Position[P]](before *P, move rules.Move) *P {
	after := *before
	R(&after).Apply(move)
	return &after
}

// LeavesMost reports whether no other legal move leaves more of something than one move does.
func LeavesMost[P any, R rules.Position[P]](before *P, move rules.Move, measure func(after *P) int) bool {
	own := measure(After[P, R](before, move))
	for _, other := range R(before).Moves(nil) {
		if measure(After[P, R](before, other)) > own {
			return false
		}
	}
	return true
}

// marks is Marks for any move.
func (c Coach[P, R]) marks(before *P, move rules.Move) []string {
	if !move.Real() {
		return nil
	}
	return c.Marks(before, move)
}

// look asks an idea about any move.
func (idea Idea[P]) look(before *P, move rules.Move) Point {
	if !move.Real() {
		return Point{}
	}
	return idea(before, move)
}

// parse reads a move that is legal in a state.
func parse(state game.State, move game.Move) rules.Move {
	notation, _ := state.(rules.Notation)
	parsed, _ := notation.Parse(move)
	return parsed
}

// reason makes a point into a reason of the kind that its sentence names.
func (p Point) reason() game.Reason {
	return game.Reason{Kind: game.ReasonKind(p.Text.ID), Text: p.Text, Marks: p.Marks}
}
