package rubik

import (
	"strings"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

var narration = game.Narration{Diagram: diagram, Look: look, LookAt: lookAt, Happened: happened}

// shifted says, for each direction, that a line has gone that way.
var shifted = [...]game.MessageID{
	grid.North: "rubik.look.up",
	grid.East:  "rubik.look.right",
	grid.South: "rubik.look.down",
	grid.West:  "rubik.look.left",
}

func diagram(state game.State) []game.Message { return tell.Board(state.Board()) }

// look reads the rows from the top.
func look(state game.State) []game.Message {
	p := rules.Of[position](state)
	var sentences []game.Message
	for y := p.grid.Width - 1; y >= 0; y-- {
		sentences = append(sentences, p.tellLine(shift{y, grid.West}))
	}
	return sentences
}

// lookAt takes a row's number or a column's letter, as well as a square's name.
func lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[position](state)
	for _, move := range p.Moves(nil) {
		line := shiftOf(move)
		if strings.EqualFold(place, line.lineName()) {
			return p.tellLine(line), nil
		}
	}
	square, err := tell.Square(p.grid, place)
	if err != nil {
		return game.Message{}, err
	}
	sentence := game.Say("rubik.look.square").With("Square", p.grid.Name(square))
	return sentence.WithMessage("Color", p.colorAt(square)), nil
}

// happened says which line has moved, and reads it as it is now.
func happened(_, after game.State) []game.Message {
	p := rules.Of[position](after)
	line := shiftOf(rules.LastMove(after))
	return []game.Message{game.Say(shifted[line.direction]).With("Line", line.lineName()), p.tellLine(line)}
}

// tellLine reads a row from the left, or a column from the top, whichever way its shift goes.
func (p *position) tellLine(line shift) game.Message {
	sentence := game.Say("rubik.look.row")
	reading := shift{line.index, grid.West}
	if line.upright() {
		sentence = game.Say("rubik.look.column")
		reading.direction = grid.North
	}
	colors := make([]game.Message, p.grid.Width)
	for place := range colors {
		colors[place] = p.colorAt(reading.square(p.grid, place))
	}
	return sentence.With("Line", line.lineName()).WithMessage("Colors", tell.List(colors...))
}

// colorAt is the number of a square's colour, as the diagram has it.
func (p *position) colorAt(square grid.Square) game.Message {
	return game.Figure(int(p.colors[square]) + 1)
}
