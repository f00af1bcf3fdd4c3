package fours

import (
	"strconv"

	"parlour/game"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = board.Teller[position]{
	Grid:     func(p *position) grid.Grid { return p.shape.Grid },
	Mark:     mark,
	Look:     look,
	Describe: describe,
	Happened: happened,
}.Narration()

func mark(p *position, square grid.Square) string {
	if p.open().Has(square) {
		return strconv.Itoa(p.pips(square))
	}
	return board.Initial(p.owner(square))
}

// look lists the squares by their pips, the fullest first, and then those that are won.
func look(p *position) (lines []game.Message) {
	g := p.shape.Grid
	for pips := full - 1; pips >= 0; pips-- {
		squares := g.Squares(func(square grid.Square) bool { return p.pips(square) == pips })
		if len(squares) > 0 {
			names := tell.Squares(g, squares)
			lines = append(lines, game.Say("fours.withPips").Counting(pips).WithMessage("Squares", names))
		}
	}
	if p.amber != 0 {
		lines = append(lines, board.SaySquares("fours.amberSquares", g, p.amber.Has))
	}
	if p.blue() != 0 {
		lines = append(lines, board.SaySquares("fours.blueSquares", g, p.blue().Has))
	}
	return lines
}

func describe(p *position, square grid.Square) game.Message {
	if p.open().Has(square) {
		return game.Say("fours.pips").Counting(p.pips(square))
	}
	return board.ByOwner(p.owner(square), "fours.amberSquare", "fours.blueSquare")
}

func happened(p *position, move rules.Move) []game.Message {
	gained := p.cross(move) & p.open()
	won := gained & p.ripe()
	lines := []game.Message{board.SaySquares("fours.gained", p.shape.Grid, gained.Has)}
	if won != 0 {
		lines = append(lines, board.SaySquares("fours.won", p.shape.Grid, won.Has))
	}
	return lines
}
