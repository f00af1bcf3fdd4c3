package queens

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize = 4
	maxSize = 12
)

// position lists the queens' squares. A move is the square to place one on or take one from.
type position struct {
	rules.Solo
	grid    grid.Grid
	count   int
	squares [maxSize]grid.Square
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(position{grid: grid.Of(setup.Number("size"))}), nil
}

func (p *position) queens() []grid.Square { return p.squares[:p.count] }

func (p *position) hasQueen(square grid.Square) bool { return slices.Contains(p.queens(), square) }

// attacks reports whether two different squares share a row, a column or a diagonal.
func (p *position) attacks(queen, square grid.Square) bool {
	columns, rows := p.grid.Apart(queen, square)
	return queen != square && (columns == 0 || rows == 0 || columns == rows)
}

func (p *position) attacked(square grid.Square) bool {
	return slices.ContainsFunc(p.queens(), func(queen grid.Square) bool { return p.attacks(queen, square) })
}

func (p *position) Result() game.Result { return rules.WonIf(p.count == p.grid.Width) }

func (p *position) Board() string {
	return p.grid.Text(func(square grid.Square) byte {
		switch {
		case p.hasQueen(square):
			return 'Q'
		case p.attacked(square):
			return 'x'
		}
		return '.'
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	for square := range p.grid.Count() {
		if !p.attacked(square) {
			moves = append(moves, rules.Move(square))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	if p.attacked(grid.Square(move)) {
		return game.Say("queens.attacked")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	at := slices.Index(p.queens(), grid.Square(move))
	if at >= 0 {
		p.count = len(slices.Delete(p.queens(), at, at+1))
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
