package tactics

import (
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
)

const (
	// alwaysFound is the length of the wins that are sought whatever it costs. Lengths count the winner's own moves.
	alwaysFound = 2
	// longestWin is the length of the longest win that is sought at all.
	longestWin = 8
	// proofNodes is how many positions may be looked at for a win that is not always found.
	proofNodes = 150_000
)

// frame is the workspace of one ply.
type frame[P any] struct {
	position P
	moves    []rules.Move
	killer   rules.Move // the last move to settle a position at this ply, which is tried first in the next
}

// prover proves by the rules alone that a player wins within so many of their own moves. An extra move
// counts as one, and so does a pass. A game that ends on the opponent's move has lasted into the winner's next.
type prover[P any, R rules.Position[P]] struct {
	winner game.Player
	stack  []*frame[P]
	// nodesLeft is how many more positions it may look at. With none left it proves nothing.
	nodesLeft int
}

func newProver[P any, R rules.Position[P]](winner game.Player) *prover[P, R] {
	return &prover[P, R]{winner: winner, nodesLeft: math.MaxInt}
}

// forces reports whether the winner, who is to move, wins within a length by beginning with a move.
func (s *prover[P, R]) forces(before *P, move rules.Move, length int) bool {
	return s.winsAfter(0, before, move, length-1)
}

// winsAfter reports whether the winner wins after a move by either player, with so many more of their own.
func (s *prover[P, R]) winsAfter(ply int, before *P, move rules.Move, movesLeft int) bool {
	if s.nodesLeft == 0 {
		return false
	}
	s.nodesLeft--
	if ply == len(s.stack) {
		s.stack = append(s.stack, &frame[P]{killer: rules.None})
	}
	f := s.stack[ply]
	f.position = *before
	position := R(&f.position)
	position.Apply(move)
	result := position.Result()
	if result != game.Playing || movesLeft == 0 {
		return result.Winner() == s.winner
	}

	winnersTurn := position.Turn() == s.winner
	if winnersTurn {
		movesLeft--
	}
	f.moves = position.Moves(f.moves[:0])
	bringForward(f.moves, f.killer)
	// One win settles the winner's turn, and one escape the opponent's.
	for _, next := range f.moves {
		wins := s.winsAfter(ply+1, &f.position, next, movesLeft)
		if wins == winnersTurn {
			f.killer = next
			return wins
		}
	}
	return !winnersTurn
}

// fastest returns the first of some moves that wins soonest, and the length of that win, or zero if it finds none.
func (s *prover[P, R]) fastest(before *P, moves []rules.Move) (rules.Move, int) {
	for length := 1; length <= longestWin; length++ {
		if length == alwaysFound+1 {
			s.nodesLeft = proofNodes
		}
		for _, move := range moves {
			if s.forces(before, move, length) {
				return move, length
			}
		}
	}
	return rules.None, 0
}

// fastestWin is prover.fastest for the player to move.
func fastestWin[P any, R rules.Position[P]](before *P, moves ...rules.Move) (rules.Move, int) {
	return newProver[P, R](R(before).Turn()).fastest(before, moves)
}

// bringForward puts a move first, if it is in the list.
func bringForward(moves []rules.Move, move rules.Move) {
	at := slices.Index(moves, move)
	if at > 0 {
		moves[at] = moves[0]
		moves[0] = move
	}
}

// hasTurn reports whether a game goes on with a player's move.
func hasTurn[P any, R rules.Position[P]](p *P, player game.Player) bool {
	return R(p).Result() == game.Playing && R(p).Turn() == player
}

// winningReply returns the move with which the opponent wins at once after a move, or rules.None.
func winningReply[P any, R rules.Position[P]](before *P, move rules.Move) rules.Move {
	opponent := R(before).Turn().Other()
	after := After[P, R](before, move)
	if !hasTurn[P, R](after, opponent) {
		return rules.None
	}
	proof := newProver[P, R](opponent)
	for _, reply := range R(after).Moves(nil) {
		if proof.forces(after, reply, 1) {
			return reply
		}
	}
	return rules.None
}

// isSafe reports whether a move neither loses nor lets the opponent win with their next.
// If it earns another move, one of those must be safe in turn.
func isSafe[P any, R rules.Position[P]](before *P, move rules.Move) bool {
	mover := R(before).Turn()
	after := After[P, R](before, move)
	if hasTurn[P, R](after, mover) {
		return slices.ContainsFunc(R(after).Moves(nil), func(next rules.Move) bool { return isSafe[P, R](after, next) })
	}
	return R(after).Result().Winner() != mover.Other() && winningReply[P, R](before, move) == rules.None
}
