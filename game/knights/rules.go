package knights

import (
	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

const (
	minSize    = 4
	maxSize    = 8
	lineLength = 4
	// idleLimit is how many moves in a row may colour no grey square.
	idleLimit = 50
)

// position holds each rules.Side's coloured squares and knights.
type position struct {
	*geometry
	colored, knights [2]bitboard.Set
	mover            rules.Side
	idle             uint8 // moves since a grey square was last coloured
	result           game.Result
}

func start(setup *game.Setup) (game.State, error) {
	return rules.Start(opening(setup.Number(game.SizeKey))), nil
}

// opening puts White's knights in the corners of one diagonal, and Black's in the others.
func opening(size int) position {
	p := position{geometry: newGeometry(size)}
	far := size - 1
	p.knights[rules.White] = bitboard.Only(p.At(0, 0)) | bitboard.Only(p.At(far, far))
	p.knights[rules.Black] = bitboard.Only(p.At(far, 0)) | bitboard.Only(p.At(0, far))
	return p
}

// grey holds the squares that nobody has coloured yet.
func (p *position) grey() bitboard.Set {
	return p.all &^ (p.colored[rules.White] | p.colored[rules.Black])
}

// occupied holds the squares with a knight on them.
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
