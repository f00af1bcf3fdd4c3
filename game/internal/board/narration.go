package board

import (
	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
	"parlour/game/internal/tell"
)

// Teller tells a game on a grid in words, from its positions of type P.
type Teller[P any] struct {
	// Grid gives the shape of a position's board.
	Grid func(*P) grid.Grid
	// Mark, if set, gives a square's character in the diagram. Otherwise it is that of the game's Board.
	Mark func(*P, grid.Square) string
	// Look tells where the pieces are.
	Look func(*P) []game.Message
	// Describe names what is on a square. It returns an empty message for an empty square.
	Describe func(*P, grid.Square) game.Message
	// Happened tells what a move other than a pass does, given the position before it.
	Happened func(*P, rules.Move) []game.Message
}

// Narration returns the game's narration.
func (t Teller[P]) Narration() game.Narration {
	return game.Narration{Diagram: t.diagram, Look: t.look, LookAt: t.lookAt, Happened: t.happened}
}

func (t Teller[P]) diagram(state game.State) []game.Message {
	if t.Mark == nil {
		return tell.Board(state.Board())
	}
	p := rules.Of[P](state)
	return tell.Grid(t.Grid(&p), func(square grid.Square) string { return t.Mark(&p, square) })
}

func (t Teller[P]) look(state game.State) []game.Message {
	p := rules.Of[P](state)
	g := t.Grid(&p)
	extent := game.Say("square.extent").With("Last", g.Name(g.Count()-1))
	return append([]game.Message{extent}, t.Look(&p)...)
}

func (t Teller[P]) lookAt(state game.State, place string) (game.Message, error) {
	p := rules.Of[P](state)
	g := t.Grid(&p)
	square, err := tell.Square(g, place)
	if err != nil {
		return game.Message{}, err
	}
	thing := t.Describe(&p, square)
	if thing.Empty() {
		thing = game.Say("square.empty")
	}
	return game.Say("square.holds").With("Square", g.Name(square)).WithMessage("Thing", thing), nil
}

func (t Teller[P]) happened(before, after game.State) []game.Message {
	if after.Last() == game.Pass {
		return []game.Message{game.Say("square.passed")}
	}
	p := rules.Of[P](before)
	return t.Happened(&p, rules.LastMove(after))
}

// SaySquares returns a message whose blank Squares lists those that pass a test.
func SaySquares(id game.MessageID, g grid.Grid, test func(grid.Square) bool) game.Message {
	return game.Say(id).WithMessage("Squares", tell.Squares(g, g.Squares(test)))
}

// SayHop returns a message whose blanks From and To name two squares.
func SayHop(id game.MessageID, g grid.Grid, from, to grid.Square) game.Message {
	return game.Say(id).With("From", g.Name(from)).With("To", g.Name(to))
}

// ByOwner returns one message for the first player and another for the second. For Nobody it is empty.
func ByOwner(owner game.Player, first, second game.MessageID) game.Message {
	switch owner {
	case game.First:
		return game.Say(first)
	case game.Second:
		return game.Say(second)
	default:
		return game.Message{}
	}
}

// Initial is how a diagram marks what is Amber's or Blue's: A or B, and a full stop for what is nobody's.
func Initial(owner game.Player) string {
	return [...]string{game.Nobody: ".", game.First: "A", game.Second: "B"}[owner]
}
