package fours

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize = 3
	maxSize = 7
	full    = 4 // pips
)

// position is a board of pips. A move is the square in the middle of a cross.
type position struct {
	shape *bitboard.Shape
	// above[n] holds the squares with more than n pips.
	above [full]bitboard.Set
	amber bitboard.Set // the full squares that are the first player's
	turn  game.Player
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(emptyBoard(setup.Number(game.SizeKey))), nil
}

func emptyBoard(size int) position {
	return position{shape: bitboard.NewShape(size), turn: game.First}
}

// open holds the squares that can take another pip.
func (p *position) open() bitboard.Set { return p.shape.All &^ p.above[full-1] }

// ripe holds the squares that one more pip would win.
func (p *position) ripe() bitboard.Set { return p.above[2] &^ p.above[3] }

// cross holds the squares that a move gives a pip, unless they are full.
func (p *position) cross(move rules.Move) bitboard.Set {
	return p.shape.Spread(bitboard.Only(grid.Square(move)))
}

func (p *position) pips(square grid.Square) int {
	pips := 0
	for pips < full && p.above[pips].Has(square) {
		pips++
	}
	return pips
}

// blue holds the full squares that are the second player's.
func (p *position) blue() bitboard.Set { return p.above[full-1] &^ p.amber }

func (p *position) owner(square grid.Square) game.Player {
	return rules.Owner(p.amber.Has(square), p.blue().Has(square))
}

func (p *position) points() (first, second int) {
	return p.amber.Count(), p.blue().Count()
}

func (p *position) Turn() game.Player { return p.turn }

func (p *position) Score() []int {
	first, second := p.points()
	return []int{first, second}
}

func (p *position) Result() game.Result {
	if p.open() != 0 {
		return game.Playing
	}
	return rules.Higher(p.points())
}

func (p *position) Board() string {
	return p.shape.Text(func(square grid.Square) byte {
		switch p.owner(square) {
		case game.First:
			return 'w'
		case game.Second:
			return 'b'
		default:
			return '0' + byte(p.pips(square))
		}
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for useful := p.shape.Spread(p.open()); useful != 0; useful = useful.Rest() {
		moves = append(moves, rules.Move(useful.First()))
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if p.cross(move)&p.open() == 0 {
		return game.Say("fours.noChange")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	cross := p.cross(move)
	if p.turn == game.First {
		p.amber |= cross & p.ripe()
	}
	// Each square of the cross rises one level. The top level goes first, so that none rises twice.
	p.above[3] |= cross & p.above[2]
	p.above[2] |= cross & p.above[1]
	p.above[1] |= cross & p.above[0]
	p.above[0] |= cross
	p.turn = p.turn.Other()
}

func (p *position) Parse(text string) (rules.Move, bool) {
	square, ok := p.shape.Parse(text)
	return rules.Move(square), ok
}

func (p *position) Format(move rules.Move) string { return p.shape.Name(grid.Square(move)) }
