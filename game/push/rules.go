package push

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const minSize, maxSize = 3, 6

// position is the pebbles on the slab. A move is a rules.Heading.
type position struct {
	shape        *bitboard.Shape
	white, black bitboard.Set
	movesLeft    int // of both players together
}

// rounds is how many moves each player has.
func rounds(size int) int { return 5 * size }

// sides returns the pebbles of the player to move, and the opponent's.
func (p *position) sides() (mine, theirs bitboard.Set) {
	if p.Turn() == game.First {
		return p.white, p.black
	}
	return p.black, p.white
}

// line holds the pebbles that a move shifts: the one pushed, and all in an unbroken line before it.
func (p *position) line(move rules.Move) (line bitboard.Set) {
	from, d := rules.SplitHeading(move)
	for next := bitboard.Only(from); next&(p.white|p.black) != 0; next = p.shape.Shift(next, d) {
		line |= next
	}
	return line
}

// falling holds the pebble, if any, that a move pushes over the edge.
func (p *position) falling(move rules.Move) bitboard.Set {
	_, d := rules.SplitHeading(move)
	return p.line(move) & p.shape.Edge[d]
}

// Turn is the first player's whenever an even number of moves is left.
func (p *position) Turn() game.Player { return game.First + game.Player(p.movesLeft&1) }

func (p *position) Score() []int { return []int{p.white.Count(), p.black.Count()} }

func (p *position) Result() game.Result {
	if p.movesLeft > 0 && p.white != 0 && p.black != 0 {
		return game.Playing
	}
	return rules.Higher(p.white.Count(), p.black.Count())
}

func (p *position) Board() string {
	return p.shape.Text(func(square grid.Square) byte { return ".wb"[p.owner(square)] })
}

func (p *position) owner(square grid.Square) game.Player {
	return rules.Owner(p.white.Has(square), p.black.Has(square))
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	mine, _ := p.sides()
	for ; mine != 0; mine = mine.Rest() {
		from := mine.First()
		moves = append(moves,
			rules.Heading(from, grid.North), rules.Heading(from, grid.East),
			rules.Heading(from, grid.South), rules.Heading(from, grid.West))
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, _ := rules.SplitHeading(move)
	if p.owner(from) != p.Turn() {
		return game.Say("push.notYours")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	_, d := rules.SplitHeading(move)
	line := p.line(move)
	p.white = (p.white &^ line) | p.shape.Shift(p.white&line, d)
	p.black = (p.black &^ line) | p.shape.Shift(p.black&line, d)
	p.movesLeft--
}

func (p *position) notation() rules.Headings             { return rules.Headings{Grid: p.shape.Grid} }
func (p *position) Parse(text string) (rules.Move, bool) { return p.notation().Parse(text) }
func (p *position) Format(move rules.Move) string        { return p.notation().Format(move) }
