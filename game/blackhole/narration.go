package blackhole

import (
	"parlour/game"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

var narration = board.Teller[position]{
	Grid:     func(p *position) grid.Grid { return p.Grid },
	Mark:     mark,
	Look:     look,
	Describe: describe,
	Happened: happened,
}.Narration()

func mark(p *position, square grid.Square) string {
	if square == p.hole {
		return "O"
	}
	return board.Initial(p.owner(square))
}

func look(p *position) []game.Message {
	return []game.Message{
		game.Say("blackhole.holeAt").With("Square", p.Name(p.hole)),
		board.SaySquares("blackhole.amberShips", p.Grid, p.ships[rules.White].Has),
		board.SaySquares("blackhole.blueShips", p.Grid, p.ships[rules.Black].Has),
	}
}

func describe(p *position, square grid.Square) game.Message {
	if square == p.hole {
		return game.Say("blackhole.hole")
	}
	return board.ByOwner(p.owner(square), "blackhole.amberShip", "blackhole.blueShip")
}

func happened(p *position, move rules.Move) []game.Message {
	from, d := rules.SplitHeading(move)
	to := p.stop(from, d)
	if to == p.hole {
		return []game.Message{game.Say("blackhole.swallowed").With("From", p.Name(from))}
	}
	return []game.Message{board.SayHop("blackhole.flew", p.Grid, from, to)}
}
