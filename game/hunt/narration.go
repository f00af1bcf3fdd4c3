package hunt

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
	lines := []game.Message{
		board.SaySquares("hunt.houndsAt", p.Grid, p.hounds.Has),
		game.Say("hunt.foxAt").With("Square", p.Name(p.fox)),
		board.SaySquares("hunt.exits", p.Grid, p.exits(p.fox).Has),
	}
	if p.hopelessStart() {
		lines = append(lines, game.Say("hunt.hopeless"))
	}
	return lines
}

func describe(p *position, square grid.Square) game.Message {
	animal := rules.Owner(p.hounds.Has(square), square == p.fox)
	return board.ByOwner(animal, "hunt.aHound", "hunt.theFox")
}

func happened(p *position, move rules.Move) []game.Message {
	from, to := rules.Ends(move)
	if p.turn == foxTurn {
		return []game.Message{board.SayHop("hunt.foxRan", p.Grid, from, to)}
	}
	return []game.Message{board.SayHop("hunt.houndRan", p.Grid, from, to)}
}
