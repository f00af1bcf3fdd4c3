package exercise

import (
	"context"

	"parlour/game"
)

// winsWithin reports whether a player wins with so many more moves of their own, whatever the opponent does.
// It counts as game.Forces does: a game that ends on the opponent's move has lasted into the winner's next.
func winsWithin(ctx context.Context, state game.State, winner game.Player, moves int) bool {
	if state.Result() != game.Playing || moves <= 0 || ctx.Err() != nil {
		return state.Result().Winner() == winner
	}
	winnersTurn := state.Turn() == winner
	if winnersTurn {
		moves--
	}
	// One win settles the winner's turn, and one escape the opponent's.
	for _, move := range state.Moves() {
		if winsWithin(ctx, stateAfter(state, move), winner, moves) == winnersTurn {
			return winnersTurn
		}
	}
	return !winnersTurn
}

// winLength is the fewest moves in which a player wins, or one more than the most if those are not enough.
func winLength(ctx context.Context, state game.State, winner game.Player, most int) int {
	length := 0
	for length <= most && !winsWithin(ctx, state, winner, length) {
		length++
	}
	return length
}

// fastestWin returns a move with which the player to move wins soonest, within the most moves.
func fastestWin(ctx context.Context, state game.State, most int) game.Move {
	moves := state.Moves()
	for length := range most {
		for _, move := range moves {
			if winsWithin(ctx, stateAfter(state, move), state.Turn(), length) {
				return move
			}
		}
	}
	return moves[0]
}

// longestDefence returns the move that puts off the other side's win for longest, or beyond the most moves.
// Of several such it takes the preferred one.
func longestDefence(ctx context.Context, state game.State, most int, preferred game.Move) game.Move {
	attacker := state.Turn().Other()
	best := preferred
	longest := winLength(ctx, stateAfter(state, best), attacker, most)
	for _, move := range state.Moves() {
		if longest > most {
			break
		}
		length := winLength(ctx, stateAfter(state, move), attacker, most)
		if length > longest {
			best = move
			longest = length
		}
	}
	return best
}

// stateAfter makes a move that the game itself gave, and so cannot refuse.
func stateAfter(state game.State, move game.Move) game.State {
	after, err := state.Play(move)
	if err != nil {
		panic("the game refused its own move " + string(move) + ": " + err.Error())
	}
	return after
}
