package queens

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize   = 4
	usualSize = 8
	maxSize   = 12
)

// position lists the queens' squares. A move is the square to place one on or take one from.
type position struct {
	rules.Solo
	grid    grid.Grid
	count   int                  // of the queens on the board
	given   int                  // how many of them stood there from the start
	squares [maxSize]grid.Square // theirs, in the order in which they were placed
}

func (p *position) queens() []grid.Square { return p.squares[:p.count] }

// givenQueens are those that stood from the start, and cannot be taken back.
func (p *position) givenQueens() []grid.Square { return p.squares[:p.given] }

func (p *position) isGiven(square grid.Square) bool { return slices.Contains(p.givenQueens(), square) }

func (p *position) hasQueen(square grid.Square) bool { return slices.Contains(p.queens(), square) }

// attacks reports whether two different squares share a row, a column or a diagonal.
func (p *position) attacks(queen, square grid.Square) bool {
	columns, rows := p.grid.Apart(queen, square)
	return queen != square && (columns == 0 || rows == 0 || columns == rows)
}

// attacked reports whether any queen attacks a square. None attacks her own.
func (p *position) attacked(square grid.Square) bool {
	return slices.ContainsFunc(p.queens(), func(queen grid.Square) bool { return p.attacks(queen, square) })
}

// attackers lists the queens that attack a square.
func (p *position) attackers(square grid.Square) []grid.Square {
	return p.grid.Squares(func(queen grid.Square) bool { return p.hasQueen(queen) && p.attacks(queen, square) })
}

// free reports whether a queen can be placed on a square.
func (p *position) free(square grid.Square) bool { return !p.hasQueen(square) && !p.attacked(square) }

func (p *position) freeSquares() []grid.Square { return p.grid.Squares(p.free) }

func (p *position) Result() game.Result { return rules.WonIf(p.count == p.grid.Width) }

func (p *position) Board() string { return p.grid.Text(p.mark) }

// mark is a square's character in the notation.
func (p *position) mark(square grid.Square) byte {
	switch {
	case p.hasQueen(square):
		return 'Q'
	case p.attacked(square):
		return 'x'
	}
	return '.'
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for square := range p.grid.Count() {
		if !p.attacked(square) && !p.isGiven(square) {
			moves = append(moves, rules.Move(square))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	square := grid.Square(move)
	switch {
	case p.attacked(square):
		return game.Say("queens.attacked")
	case p.isGiven(square):
		return game.Say("queens.fixed")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	at := slices.Index(p.queens(), grid.Square(move))
	if at >= 0 {
		remaining := slices.Delete(p.queens(), at, at+1) // in place
		p.count = len(remaining)
		return
	}
	p.squares[p.count] = grid.Square(move)
	p.count++
}

func (p *position) Parse(text string) (rules.Move, bool) {
	square, ok := p.grid.Parse(text)
	return rules.Move(square), ok
}

func (p *position) Format(move rules.Move) string { return p.grid.Name(grid.Square(move)) }

// takeBack returns the move that takes off the queen who was placed last, of those that the player can take.
func takeBack(play *game.Playthrough) game.Move {
	p := rules.Of[position](play.Current())
	if p.count == p.given || p.Result() != game.Playing {
		return ""
	}
	return game.Move(p.grid.Name(p.squares[p.count-1]))
}
