package hanoi

import (
	"parlour/game"
	"parlour/game/internal/rules"
)

// rod is one of the three rods. They count from 0, on the left.
type rod int

const (
	goalRod  rod = 1
	rodCount rod = 3
)

// disc is one of the discs. They count from 0, the smallest, so a lower number is a smaller disc.
type disc int

// noDisc is the top of an empty rod.
const noDisc disc = -1

// moveOf returns the move that takes the top disc of one rod to another. Every game's moves are numbers.
func moveOf(from, to rod) rules.Move { return rules.Pair(from, to) }

// rodsOf undoes moveOf.
func rodsOf(move rules.Move) (from, to rod) { return rules.Split[rod, rod](move) }

// position says which rod each disc is on. That is enough, since the discs of a rod always lie in order of size.
//
// Its exported methods, here and in notation.go, make it a rules.Position. It
// holds an array and not a slice, so that a copy of it shares nothing.
type position struct {
	rules.Solo // one player, and no score

	discCount disc
	rodOf     [maxDiscs]rod
}

// start makes the first position. Every disc is on rod 0, which is what a new array holds.
// The option is already checked, and rules.Start makes a whole game.State of the position.
func start(setup *game.Setup) (game.State, error) {
	first := position{discCount: disc(setup.Number(discsKey))}
	return rules.Start(first), nil
}

// top returns the smallest disc on a rod, or noDisc if it is empty.
func (p *position) top(r rod) disc {
	for d := range p.discCount {
		if p.rodOf[d] == r {
			return d
		}
	}
	return noDisc
}

// fits reports whether a disc may be put on a rod: it must be empty, or have a larger disc on top.
func (p *position) fits(d disc, r rod) bool {
	under := p.top(r)
	return under == noDisc || under > d
}

// Result is a win once every disc is on the goal rod. The puzzle cannot be lost.
func (p *position) Result() game.Result {
	for d := range p.discCount {
		if p.rodOf[d] != goalRod {
			return game.Playing
		}
	}
	return game.Won
}

// Moves appends the legal moves to a list, which a search can then use again and again.
func (p *position) Moves(moves []rules.Move) []rules.Move {
	for from := range rodCount {
		moving := p.top(from)
		if moving == noDisc {
			continue
		}
		for to := range rodCount {
			if to != from && p.fits(moving, to) {
				moves = append(moves, moveOf(from, to))
			}
		}
	}
	return moves
}

// Check says why a move is illegal, or returns nil. The player reads the reason in their own language.
func (p *position) Check(move rules.Move) error {
	from, to := rodsOf(move)
	moving := p.top(from)
	switch {
	case moving == noDisc:
		return game.Say("hanoi.emptyRod")
	case from == to:
		return game.Say("hanoi.sameRod")
	case !p.fits(moving, to):
		return game.Say("hanoi.smaller")
	}
	return nil
}

// Apply makes a legal move. It is called on a copy, so the position before the move is kept for undo.
func (p *position) Apply(move rules.Move) {
	from, to := rodsOf(move)
	p.rodOf[p.top(from)] = to
}
