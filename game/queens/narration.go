package queens

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// diagram is the board in its notation, but with a G for a given queen.
func diagram(state game.State) []game.Message {
	p := rules.Of[position](state)
	return tell.Grid(p.grid, func(square grid.Square) string {
		if p.isGiven(square) {
			return "G"
		}
		return string(p.mark(square))
	})
}

// look lists the queens, and then what is free in each row that still needs one.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	if p.count == 0 {
		return []game.Message{game.Say("queens.look.empty").With("Last", p.grid.Name(p.grid.Count()-1))}
	}
	var sentences []game.Message
	if p.given > 0 {
		given := tell.Squares(p.grid, p.givenQueens())
		sentences = append(sentences, game.Say("queens.look.allGiven").WithMessage("Squares", given))
	}
	if p.count > p.given {
		placed := tell.Squares(p.grid, p.queens()[p.given:])
		sentences = append(sentences, game.Say("queens.look.allPlaced").WithMessage("Squares", placed))
	}
	for y := range p.grid.Height {
		if !slices.ContainsFunc(p.row(y), p.hasQueen) {
			sentences = append(sentences, p.tellFree(y))
		}
	}
	return sentences
}

// row lists the squares of a row.
func (p *position) row(y int) []grid.Square {
	squares := make([]grid.Square, p.grid.Width)
	for x := range squares {
		squares[x] = p.grid.At(x, y)
	}
	return squares
}

// tellFree lists the free squares of a row that has no queen.
func (p *position) tellFree(y int) game.Message {
	free := slices.DeleteFunc(p.row(y), p.attacked)
	if len(free) == 0 {
		return game.Say("queens.look.noneFree").With("Row", grid.RowName(y))
	}
	sentence := game.Say("queens.look.freeInRow").With("Row", grid.RowName(y))
	return sentence.WithMessage("Squares", tell.Squares(p.grid, free))
}

func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	square, err := tell.Square(p.grid, place)
	if err != nil {
		return game.Message{}, err
	}
	var sentence game.Message
	switch {
	case p.isGiven(square):
		sentence = game.Say("queens.look.given")
	case p.hasQueen(square):
		sentence = game.Say("queens.look.queen")
	case p.attacked(square):
		sentence = game.Say("queens.look.attacked").WithMessage("Squares", tell.Squares(p.grid, p.attackers(square)))
	default:
		sentence = game.Say("queens.look.free")
	}
	return sentence.With("Square", p.grid.Name(square)), nil
}

// happened says which queen came or went, and warns when there is no room for another.
func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	square := grid.Square(rules.LastMove(after))
	if !p.hasQueen(square) {
		return []game.Message{game.Say("queens.look.taken").With("Square", p.grid.Name(square))}
	}
	sentences := []game.Message{game.Say("queens.look.placed").With("Square", p.grid.Name(square))}
	if p.Result() == game.Playing && len(p.freeSquares()) == 0 {
		sentences = append(sentences, game.Say("queens.stuck"))
	}
	return sentences
}
