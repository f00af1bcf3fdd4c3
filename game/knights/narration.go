package knights

import (
	"parlour/game"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

var narration = board.Teller[position]{
	Grid:     func(p *position) grid.Grid { return p.Grid },
	Look:     look,
	Describe: describe,
	Happened: happened,
}.Narration()

func look(p *position) []game.Message {
	return []game.Message{
		board.SaySquares("knights.whiteKnights", p.Grid, p.knights[rules.White].Has),
		board.SaySquares("knights.blackKnights", p.Grid, p.knights[rules.Black].Has),
		board.SaySquares("knights.whiteSquares", p.Grid, p.colored[rules.White].Has),
		board.SaySquares("knights.blackSquares", p.Grid, p.colored[rules.Black].Has),
	}
}

// describe gives a square's colour, and then the knight on it, if any.
func describe(p *position, square grid.Square) game.Message {
	color := board.ByOwner(owner(p.colored, square), "knights.whiteSquare", "knights.blackSquare")
	if color.Empty() {
		color = game.Say("knights.greySquare")
	}
	knight := board.ByOwner(owner(p.knights, square), "knights.whiteKnight", "knights.blackKnight")
	if knight.Empty() {
		return color
	}
	return knight.WithMessage("Color", color)
}

func happened(p *position, move rules.Move) []game.Message {
	from, to := rules.Ends(move)
	lines := []game.Message{board.SayHop("knights.jumped", p.Grid, from, to)}
	if !p.colored[p.mover].Has(to) {
		painted := board.ByOwner(p.Turn(), "knights.turnsWhite", "knights.turnsBlack")
		lines = append(lines, painted.With("Square", p.Name(to)))
	}
	return lines
}
