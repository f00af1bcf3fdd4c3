package hunt

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize = 3
	maxSize = 7
	// movesPerRow is how many moves the hounds have for each row of the field.
	movesPerRow = 4
	// largestFair is the largest field on which the hounds have enough moves against a perfect fox.
	largestFair = 5
	// The hounds move first.
	houndsTurn, foxTurn = game.First, game.Second
)

// geometry is what all positions of one game share.
type geometry struct {
	rules.Hops
	shape      *bitboard.Shape
	neighbours [maxSize * maxSize]bitboard.Set
	steps      [maxSize * maxSize][maxSize * maxSize]uint8 // between two squares
	// limit is the number of moves that the hounds have.
	limit int
}

// position is where the animals are. A move is a rules.Pair of squares.
type position struct {
	*geometry
	hounds bitboard.Set
	fox    grid.Square
	made   int // by the hounds
	turn   game.Player
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(opening(setup.Number(game.SizeKey))), nil
}

// opening puts a hound in each corner, and the fox in the middle.
func opening(size int) position {
	g := newGeometry(size)
	edge := g.shape.Edge
	corners := (edge[grid.North] | edge[grid.South]) & (edge[grid.East] | edge[grid.West])
	return position{geometry: g, hounds: corners, fox: g.Count() / 2, turn: houndsTurn}
}

func newGeometry(size int) *geometry {
	g := &geometry{
		Hops:  rules.Hops{Grid: grid.Of(size)},
		shape: bitboard.NewShape(size),
		limit: movesPerRow * size,
	}
	for from := range g.Count() {
		g.neighbours[from] = g.shape.Beside(bitboard.Only(from))
		for to := range g.Count() {
			g.steps[from][to] = uint8(g.Manhattan(from, to))
		}
	}
	return g
}

// movers are the squares of the side to move.
func (p *position) movers() bitboard.Set {
	if p.turn == foxTurn {
		return bitboard.Only(p.fox)
	}
	return p.hounds
}

// hopelessStart reports whether this is the first position of a hunt that a perfect fox wins.
func (p *position) hopelessStart() bool { return p.made == 0 && p.Width > largestFair }

// exits are the empty squares beside a square.
func (p *position) exits(from grid.Square) bitboard.Set {
	return p.neighbours[from] &^ (p.hounds | bitboard.Only(p.fox))
}

func (p *position) movesLeft() int    { return p.limit - p.made }
func (p *position) Turn() game.Player { return p.turn }
func (p *position) Score() []int      { return []int{p.made} }

func (p *position) Result() game.Result {
	switch {
	case p.turn == foxTurn && p.exits(p.fox) == 0:
		return houndsTurn.Win()
	case p.made == p.limit:
		return foxTurn.Win()
	}
	return game.Playing
}

func (p *position) Board() string {
	return p.Text(func(square grid.Square) byte {
		if square == p.fox {
			return 'F'
		}
		if p.hounds.Has(square) {
			return 'H'
		}
		return '.'
	})
}

// Moves never needs a pass, since one fox cannot block four hounds.
func (p *position) Moves(moves []rules.Move) []rules.Move {
	for movers := p.movers(); movers != 0; movers = movers.Rest() {
		from := movers.First()
		for exits := p.exits(from); exits != 0; exits = exits.Rest() {
			moves = append(moves, rules.Pair(from, exits.First()))
		}
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, to := rules.Ends(move)
	switch {
	case !p.movers().Has(from):
		return game.Say(p.wrongPick())
	case !p.neighbours[from].Has(to):
		return game.Say("hunt.oneStep")
	case !p.exits(from).Has(to):
		return game.Say("hunt.occupied")
	}
	return nil
}

// wrongPick is what to say of a square that is not the mover's.
func (p *position) wrongPick() game.MessageID {
	if p.turn == foxTurn {
		return "hunt.notFox"
	}
	return "hunt.notHound"
}

func (p *position) Apply(move rules.Move) {
	from, to := rules.Ends(move)
	if p.turn == foxTurn {
		p.fox = to
	} else {
		p.hounds ^= bitboard.Only(from) | bitboard.Only(to)
		p.made++
	}
	p.turn = p.turn.Other()
}
