package breakthrough

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const minSize, maxSize = 6, 10

// geometry is what all positions of one game share.
type geometry struct {
	rules.Hops
	// rows are each side's rows, counted from its own edge.
	rows [2][maxSize]bitboard.Wide
	// notLeft and notRight are the board without its first column, and without its last.
	notLeft, notRight bitboard.Wide
	// farHalf is the half of the board that lies toward each side's goal.
	farHalf [2]bitboard.Wide
	// behind holds the squares from which each side attacks a square.
	behind [2][maxSize * maxSize]bitboard.Wide
}

// position holds each rules.Side's pawns. A move is a rules.Pair of squares.
type position struct {
	*geometry
	pawns  [2]bitboard.Wide
	mover  rules.Side
	result game.Result
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(opening(setup.Number(game.SizeKey))), nil
}

// opening fills each side's first two rows with pawns.
func opening(size int) position {
	p := position{geometry: newGeometry(size)}
	for side, rows := range p.rows {
		p.pawns[side] = rows[0].Or(rows[1])
	}
	return p
}

func newGeometry(size int) *geometry {
	g := &geometry{Hops: rules.Hops{Grid: grid.Of(size)}}
	g.notLeft = bitboard.Where(g.Grid, func(x, _ int) bool { return x > 0 })
	g.notRight = bitboard.Where(g.Grid, func(x, _ int) bool { return x < size-1 })
	for row := range size {
		g.rows[rules.White][row] = bitboard.Where(g.Grid, func(_, y int) bool { return y == row })
		g.rows[rules.Black][size-1-row] = g.rows[rules.White][row]
	}
	for side := range rules.Black + 1 {
		for _, row := range g.rows[side.Other()][:size/2] {
			g.farHalf[side] = g.farHalf[side].Or(row)
		}
		for square := range g.Count() {
			g.behind[side][square] = g.attacks(side.Other(), bitboard.OnlyWide(square))
		}
	}
	return g
}

// ahead returns the squares one row on from some pawns of a side.
func (g *geometry) ahead(side rules.Side, pawns bitboard.Wide) bitboard.Wide {
	if side == rules.White {
		return pawns.Up(g.Width)
	}
	return pawns.Down(g.Width)
}

// stride is what a straight step adds to the number of a side's square: a row's length, or its negative.
func (g *geometry) stride(side rules.Side) grid.Square {
	if side == rules.White {
		return grid.Square(g.Width)
	}
	return grid.Square(-g.Width)
}

// targets returns the squares that the mover can reach to the left, straight on and to the right.
func (p *position) targets() [3]bitboard.Wide {
	own := p.pawns[p.mover]
	ahead := p.ahead(p.mover, own)
	left := ahead.And(p.notLeft).Down(1).Without(own)
	straight := ahead.Without(own).Without(p.pawns[p.mover.Other()])
	right := ahead.And(p.notRight).Up(1).Without(own)
	return [3]bitboard.Wide{left, straight, right}
}

func (p *position) owner(square grid.Square) game.Player {
	return rules.Owner(p.pawns[rules.White].Has(square), p.pawns[rules.Black].Has(square))
}

func (p *position) Turn() game.Player   { return p.mover.Player() }
func (p *position) Result() game.Result { return p.result }
func (*position) Score() []int          { return nil }

func (p *position) Board() string {
	return p.Text(func(square grid.Square) byte { return ".wb"[p.owner(square)] })
}

// Moves never needs a pass, since the foremost pawn can always go diagonally.
func (p *position) Moves(moves []rules.Move) []rules.Move {
	for way, targets := range p.targets() {
		right := grid.Square(way - 1) // -1, 0 or 1 columns
		moves = p.hops(moves, targets, right)
	}
	return moves
}

// hops appends the moves that reach some targets by going forward and so many columns to the right.
func (p *position) hops(moves []rules.Move, targets bitboard.Wide, right grid.Square) []rules.Move {
	step := p.stride(p.mover) + right
	for ; !targets.Empty(); targets = targets.Rest() {
		to := targets.First()
		moves = append(moves, rules.Pair(to-step, to))
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, to := rules.Ends(move)
	columns, rows := p.Apart(from, to)
	forward := (to > from) == (p.mover == rules.White)
	switch {
	case p.owner(from) != p.Turn():
		return game.Say("breakthrough.notYours")
	case columns > 1 || rows != 1 || !forward:
		return game.Say("breakthrough.oneStep")
	case p.owner(to) == p.Turn():
		return game.Say("breakthrough.ownPawn")
	case columns == 0 && p.owner(to) != game.Nobody:
		return game.Say("breakthrough.blocked")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	from, to := rules.Ends(move)
	target := bitboard.OnlyWide(to)
	enemy := p.mover.Other()
	p.pawns[p.mover] = p.pawns[p.mover].Without(bitboard.OnlyWide(from)).Or(target)
	p.pawns[enemy] = p.pawns[enemy].Without(target)
	goal := p.rows[enemy][0]
	if target.Meets(goal) || p.pawns[enemy].Empty() {
		p.result = p.Turn().Win()
	}
	p.mover = enemy
}
