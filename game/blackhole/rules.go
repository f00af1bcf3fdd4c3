package blackhole

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize = 5
	maxSize = 9
	// idleLimit is how many moves in a row may go by with no ship swallowed.
	idleLimit = 100
)

// position holds each rules.Side's ships, and how many of them the hole has swallowed.
type position struct {
	*geometry
	ships     [2]bitboard.Wide
	swallowed [2]uint8
	mover     rules.Side
	idle      uint8 // moves since a ship was last swallowed
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(opening(setup.Number(game.SizeKey))), nil
}

// opening puts the ships on the diagonals: the first player's below the hole, and the second's above it.
func opening(size int) position {
	p := position{geometry: newGeometry(size)}
	diagonals := bitboard.Where(p.Grid, func(x, y int) bool { return x == y || x+y == size-1 })
	p.ships[rules.White] = diagonals.And(bitboard.Where(p.Grid, func(_, y int) bool { return y < size/2 }))
	p.ships[rules.Black] = diagonals.And(bitboard.Where(p.Grid, func(_, y int) bool { return y > size/2 }))
	return p
}

func (p *position) occupied() bitboard.Wide { return p.ships[rules.White].Or(p.ships[rules.Black]) }

// stop is where a slide ends. It is the square that it began on, if the ship cannot go that way.
func (p *position) stop(from grid.Square, d grid.Direction) grid.Square {
	way := &p.rays[from][d]
	ahead := way.squares.And(p.occupied())
	switch {
	case ahead.Empty():
		return way.end
	case d.Ascends():
		return ahead.First() - p.strides[d]
	default:
		return ahead.Last() - p.strides[d]
	}
}

// free returns the mover's ships that can go in a direction.
func (p *position) free(d grid.Direction) bitboard.Wide {
	return p.ships[p.mover].And(p.inner[d]).Without(p.behind(p.occupied(), d))
}

func (p *position) owner(square grid.Square) game.Player {
	return rules.Owner(p.ships[rules.White].Has(square), p.ships[rules.Black].Has(square))
}

func (p *position) Turn() game.Player { return p.mover.Player() }

func (p *position) Score() []int {
	return []int{int(p.swallowed[rules.White]), int(p.swallowed[rules.Black])}
}

func (p *position) Result() game.Result {
	switch {
	case p.swallowed[p.mover.Other()] == p.goal:
		return p.Turn().Other().Win()
	case p.idle == idleLimit:
		return game.Draw
	}
	return game.Playing
}

func (p *position) Board() string {
	return p.Text(func(square grid.Square) byte {
		if square == p.hole {
			return 'O'
		}
		return ".wb"[p.owner(square)]
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	before := len(moves)
	for _, d := range grid.Directions {
		for ships := p.free(d); !ships.Empty(); ships = ships.Rest() {
			moves = append(moves, rules.Heading(ships.First(), d))
		}
	}
	if len(moves) == before {
		return append(moves, rules.Pass)
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, d := rules.SplitHeading(move)
	switch {
	case p.owner(from) != p.Turn():
		return game.Say("blackhole.notYours")
	case !p.inner[d].Has(from):
		return game.Say("move.offBoard")
	case p.stop(from, d) == from:
		return game.Say("blackhole.blocked")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	p.idle++
	if move != rules.Pass {
		from, d := rules.SplitHeading(move)
		ships := p.ships[p.mover].Without(bitboard.OnlyWide(from))
		to := p.stop(from, d)
		if to == p.hole {
			p.swallowed[p.mover]++
			p.idle = 0
		} else {
			ships = ships.Or(bitboard.OnlyWide(to))
		}
		p.ships[p.mover] = ships
	}
	p.mover = p.mover.Other()
}
