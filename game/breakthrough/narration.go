package breakthrough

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
		board.SaySquares("breakthrough.whitePawns", p.Grid, p.pawns[rules.White].Has).WithNumber("Goal", p.Height),
		board.SaySquares("breakthrough.blackPawns", p.Grid, p.pawns[rules.Black].Has),
	}
}

func describe(p *position, square grid.Square) game.Message {
	return board.ByOwner(p.owner(square), "breakthrough.whitePawn", "breakthrough.blackPawn")
}

func happened(p *position, move rules.Move) []game.Message {
	from, to := rules.Ends(move)
	if p.owner(to) != game.Nobody {
		return []game.Message{board.SayHop("breakthrough.captured", p.Grid, from, to)}
	}
	return []game.Message{board.SayHop("breakthrough.stepped", p.Grid, from, to)}
}
