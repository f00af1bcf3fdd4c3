package push

import (
	"parlour/game"
	"parlour/game/internal/board"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

var narration = board.Teller[position]{
	Grid:     func(p *position) grid.Grid { return p.shape.Grid },
	Look:     look,
	Describe: describe,
	Happened: happened,
}.Narration()

func look(p *position) []game.Message {
	return []game.Message{
		board.SaySquares("push.whitePebbles", p.shape.Grid, p.white.Has),
		board.SaySquares("push.blackPebbles", p.shape.Grid, p.black.Has),
	}
}

func describe(p *position, square grid.Square) game.Message {
	return board.ByOwner(p.owner(square), "push.whitePebble", "push.blackPebble")
}

// happened tells of each pebble in the line, beginning with the one that was pushed.
func happened(p *position, move rules.Move) (lines []game.Message) {
	g := p.shape.Grid
	square, d := rules.SplitHeading(move)
	for range p.line(move).Count() {
		next, onSlab := g.Step(square, d)
		line := game.Say("push.fell").With("From", g.Name(square))
		if onSlab {
			line = board.SayHop("push.slid", g, square, next)
		}
		lines = append(lines, line.WithMessage("Pebble", describe(p, square)))
		square = next
	}
	return lines
}
