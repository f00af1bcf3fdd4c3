package slide

import (
	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// grid names the cells as squares. Cells count from the top, but squares from the bottom, as on every other board.
func (p *position) grid() grid.Grid { return grid.Of(p.size) }

// cellAt is the cell of a square.
func (p *position) cellAt(square grid.Square) int {
	x, y := p.grid().XY(square)
	return (p.size-1-y)*p.size + x
}

// nameOf is the name of a cell's square.
func (p *position) nameOf(cell int) string {
	return p.grid().Name(p.grid().At(p.column(cell), p.size-1-p.row(cell)))
}

func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	return tell.Grid(p.grid(), func(square grid.Square) string {
		t := p.tiles[p.cellAt(square)]
		if t == noTile {
			return "."
		}
		return t.String()
	})
}

// look reads the rows from the top, and then lists the tiles that can slide.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	var sentences []game.Message
	for y := p.size - 1; y >= 0; y-- {
		sentences = append(sentences, p.tellRow(y))
	}
	var movable []game.Message
	for _, move := range state.Moves() {
		movable = append(movable, game.Verbatim(string(move)))
	}
	if len(movable) == 0 {
		return sentences
	}
	return append(sentences, game.Say("slide.look.movable").WithMessage("Tiles", tell.List(movable...)))
}

func (p *position) tellRow(y int) game.Message {
	tiles := make([]game.Message, p.size)
	for x := range tiles {
		t := p.tiles[p.cellAt(p.grid().At(x, y))]
		tiles[x] = game.Verbatim(t.String())
		if t == noTile {
			tiles[x] = game.Say("slide.look.gap")
		}
	}
	return game.Say("slide.look.row").With("Row", grid.RowName(y)).WithMessage("Tiles", tell.List(tiles...))
}

// lookAt takes a tile's number as well as a square's name.
func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	t, isTile := parseTile(place, p.size)
	if isTile {
		return p.tellCell(p.cellOf(t)), nil
	}
	square, err := tell.Square(p.grid(), place)
	if err != nil {
		return game.Message{}, err
	}
	return p.tellCell(p.cellAt(square)), nil
}

// tellCell says what a cell holds, and where that belongs.
func (p *position) tellCell(cell int) game.Message {
	t := p.tiles[cell]
	square := p.nameOf(cell)
	switch {
	case t == noTile:
		return game.Say("slide.look.gapAt").With("Square", square)
	case t.home() == cell:
		return game.Say("slide.look.home").With("Square", square).With("Tile", t.String())
	}
	return game.Say("slide.look.away").With("Square", square).With("Tile", t.String()).With("Home", p.nameOf(t.home()))
}

func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	t := tile(rules.LastMove(after))
	cell := p.cellOf(t)
	slid := game.Say("slide.look.slid")
	if cell == t.home() {
		slid = game.Say("slide.look.slidHome")
	}
	return []game.Message{slid.With("Tile", t.String()).With("From", p.nameOf(p.gap)).With("To", p.nameOf(cell))}
}
