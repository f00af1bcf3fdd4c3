package onlymove

import (
	"cmp"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// proofNodes is the most positions to spend on one candidate for a drill.
const proofNodes = 25_000

// prover searches to the end of the game. It asks only whether a player wins, which is far cheaper than a score.
type prover[P any, R rules.Position[P]] struct {
	search.Knowledge[P]
	known map[claim]bool
	left  int // positions; below zero the prover has given up, and its answers mean nothing
}

// claim is that the mover wins the position with a hash, or that the other player does.
type claim struct {
	hash     uint64
	forMover bool
}

func newProver[P any, R rules.Position[P]](knowledge search.Knowledge[P]) *prover[P, R] {
	return &prover[P, R]{Knowledge: knowledge, known: map[claim]bool{}}
}

// onlyWin returns the one move that wins. It returns rules.None if there are more, or none, or if it cannot tell.
func (v *prover[P, R]) onlyWin(p *P) rules.Move {
	v.left = proofNodes
	mover := R(p).Turn()
	if !v.wins(p, mover) {
		return rules.None
	}
	found := rules.None
	for _, move := range R(p).Moves(nil) {
		after := v.after(p, move)
		if !v.wins(&after, mover) {
			continue
		}
		if found != rules.None {
			return rules.None
		}
		found = move
	}
	if v.left < 0 {
		return rules.None
	}
	return found
}

// wins reports whether a player wins with best play on both sides.
func (v *prover[P, R]) wins(p *P, player game.Player) bool {
	won, settled := v.settle(p, player)
	if settled || v.left < 0 {
		return won
	}
	chooses := R(p).Turn() == player
	asked := claim{v.Hash(p), chooses}
	if answer, known := v.known[asked]; known {
		return answer
	}
	// One good move is enough for the player who chooses, be it to win or to prevent that.
	won = !chooses
	options := v.options(p)
	v.left -= len(options)
	for i := range options {
		if v.wins(&options[i].position, player) == chooses {
			won = chooses
			break
		}
	}
	if v.left >= 0 {
		v.known[asked] = won
	}
	return won
}

// winsWithin reports whether a player can settle the game in their favour within so many moves of both sides.
func (v *prover[P, R]) winsWithin(p *P, player game.Player, plies int) bool {
	won, settled := v.settle(p, player)
	if settled || plies == 0 {
		return won
	}
	chooses := R(p).Turn() == player
	for _, o := range v.options(p) {
		if v.winsWithin(&o.position, player, plies-1) == chooses {
			return chooses
		}
	}
	return !chooses
}

// settle says whether a player wins, if that is certain without a search.
func (v *prover[P, R]) settle(p *P, player game.Player) (won, settled bool) {
	result := R(p).Result()
	if result != game.Playing {
		return result.Winner() == player, true
	}
	if v.Verdict == nil {
		return false, false
	}
	verdict := v.Verdict(p)
	if R(p).Turn() != player {
		verdict = search.Verdict{Least: -verdict.Most, Most: -verdict.Least}
	}
	won = verdict.Least == search.Win
	return won, won || verdict.Most < search.Win
}

// option is the position after a move, and how good it looks to the player who made that.
type option[P any] struct {
	position P
	worth    int
}

// options returns the outcome of each move that is worth a search, the most promising first.
func (v *prover[P, R]) options(p *P) []option[P] {
	var moves []rules.Move
	if v.Moves != nil {
		moves = v.Moves(p, nil)
	} else {
		moves = R(p).Moves(nil)
	}
	options := make([]option[P], len(moves))
	for i, move := range moves {
		o := &options[i]
		o.position = *p
		R(&o.position).Apply(move)
		o.worth = v.worth(&o.position, R(p).Turn())
	}
	slices.SortStableFunc(options, func(a, b option[P]) int { return cmp.Compare(b.worth, a.worth) })
	return options
}

// worth estimates a position for a player.
func (v *prover[P, R]) worth(p *P, player game.Player) int {
	const beyondEstimates = 1 << 20
	result := R(p).Result()
	switch {
	case result != game.Playing:
		return int(search.OutcomeFor(player, result)) * beyondEstimates
	case R(p).Turn() == player:
		return v.Evaluate(p)
	}
	return -v.Evaluate(p)
}

// after returns the position that a move leads to.
func (*prover[P, R]) after(p *P, move rules.Move) P {
	next := *p
	R(&next).Apply(move)
	return next
}
