package knights

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	maxSize    = 8
	lineLength = 4
	// idleLimit is how many moves in a row may colour no grey square.
	idleLimit = 50
)

// axis is one of the four ways that a line can run.
type axis struct {
	step   uint8        // from one square of a line to the next
	starts bitboard.Set // where a whole line fits
}

// geometry is what all positions of one game share.
type geometry struct {
	rules.Hops
	// middle is the board without its edge, and dark the squares of a1's shade.
	all, middle, dark bitboard.Set
	// These hold where a knight can be after one, two and three jumps from a square.
	jumps, twoJumps, threeJumps [maxSize * maxSize]bitboard.Set
	axes                        [4]axis
}

// position holds each rules.Side's coloured squares and knights.
type position struct {
	*geometry
	colored, knights [2]bitboard.Set
	mover            rules.Side
	idle             uint8 // moves since a grey square was last coloured
	result           game.Result
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(opening(setup.Number("size"))), nil
}

func opening(size int) position {
	g := newGeometry(size)
	far := g.Width - 1
	knights := [2]bitboard.Set{bitboard.Only(g.At(0, 0)) | bitboard.Only(g.At(far, far)), bitboard.Only(g.At(far, 0)) | bitboard.Only(g.At(0, far))}
	return position{geometry: g, knights: knights}
}

func newGeometry(size int) *geometry {
	g := &geometry{Hops: rules.Hops{Grid: grid.Of(size)}}
	for from := range g.Count() {
		g.all |= bitboard.Only(from)
		x, y := g.XY(from)
		if min(x, y) > 0 && max(x, y) < size-1 {
			g.middle |= bitboard.Only(from)
		}
		if (x+y)%2 == 0 {
			g.dark |= bitboard.Only(from)
		}
		for to := range g.Count() {
			if columns, rows := g.Apart(from, to); columns*rows == 2 {
				g.jumps[from] |= bitboard.Only(to)
			}
		}
		for i, way := range [...]struct{ dx, dy int }{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			g.axes[i].step = uint8(g.At(way.dx, way.dy))
			if _, fits := g.Offset(from, way.dx*(lineLength-1), way.dy*(lineLength-1)); fits {
				g.axes[i].starts |= bitboard.Only(from)
			}
		}
	}
	for from := range g.Count() {
		g.twoJumps[from] = g.onward(g.jumps[from])
		g.threeJumps[from] = g.onward(g.twoJumps[from])
	}
	return g
}

// onward returns the squares one jump from a set.
func (g *geometry) onward(set bitboard.Set) (targets bitboard.Set) {
	for ; set != 0; set = set.Rest() {
		targets |= g.jumps[set.First()]
	}
	return targets
}

// line returns the ends of four squares in a line within a set, if it has any.
func (g *geometry) line(set bitboard.Set) (from, to grid.Square, found bool) {
	for _, a := range &g.axes {
		pairs := set & (set >> (a.step & 63))
		starts := pairs & (pairs >> (2 * a.step & 63)) & a.starts
		if starts != 0 {
			return starts.First(), starts.First() + (lineLength-1)*grid.Square(a.step), true
		}
	}
	return 0, 0, false
}

func (p *position) grey() bitboard.Set {
	return p.all &^ (p.colored[rules.White] | p.colored[rules.Black])
}
func (p *position) occupied() bitboard.Set { return p.knights[rules.White] | p.knights[rules.Black] }

// owner says which player's set holds a square.
func owner(sets [2]bitboard.Set, square grid.Square) game.Player {
	return rules.Owner(sets[rules.White].Has(square), sets[rules.Black].Has(square))
}

func (p *position) Turn() game.Player   { return p.mover.Player() }
func (p *position) Result() game.Result { return p.result }
func (*position) Score() []int          { return nil }

func (p *position) Board() string {
	return p.Text(func(square grid.Square) byte {
		rider := owner(p.knights, square)
		if rider != game.Nobody {
			return ".WB"[rider]
		}
		return ".wb"[owner(p.colored, square)]
	})
}

func (p *position) Moves(moves []rules.Move) []rules.Move {
	before := len(moves)
	for knights := p.knights[p.mover]; knights != 0; knights = knights.Rest() {
		from := knights.First()
		for targets := p.jumps[from] &^ p.occupied(); targets != 0; targets = targets.Rest() {
			moves = append(moves, rules.Pair(from, targets.First()))
		}
	}
	if len(moves) == before {
		return append(moves, rules.Pass)
	}
	return moves
}

func (p *position) Check(move rules.Move) error {
	from, to := rules.Ends(move)
	switch {
	case owner(p.knights, from) != p.Turn():
		return game.Say("knights.notYours")
	case !p.jumps[from].Has(to):
		return game.Say("knights.noJump")
	case p.occupied().Has(to):
		return game.Say("knights.occupied")
	}
	return nil
}

func (p *position) Apply(move rules.Move) {
	p.idle++
	if move != rules.Pass {
		from, to := rules.Ends(move)
		if p.grey().Has(to) {
			p.idle = 0
		}
		p.knights[p.mover] ^= bitboard.Only(from) | bitboard.Only(to)
		p.colored[p.mover] |= bitboard.Only(to)
		p.colored[p.mover.Other()] &^= bitboard.Only(to)
	}
	if _, _, won := p.line(p.colored[p.mover]); won {
		p.result = p.Turn().Win()
	} else if p.grey() == 0 || p.idle == idleLimit {
		p.result = game.Draw
	}
	p.mover = p.mover.Other()
}
