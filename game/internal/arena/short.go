package arena

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// CheckShortEndgames is CheckEndgames for a game whose pieces can wander, so
// that brute force would lose itself in the first line that it tried.
func CheckShortEndgames[P comparable, R rules.Position[P]](t *testing.T, board Board, games int) {
	t.Helper()
	check(t, &bruteForce[P, R]{deepening: true}, board, games, endgamePositions, false)
}

// deepen looks further and further, until one player can force a win or both can force a draw.
func (b *bruteForce[P, R]) deepen(position R, player game.Player) search.Outcome {
	for plies := 0; b.left >= 0; plies++ {
		switch {
		case b.forces(position, player, search.Win, plies):
			return search.Win
		case b.forces(position, player.Other(), search.Win, plies):
			return search.Loss
		case b.forces(position, player, search.Draw, plies) && b.forces(position, player.Other(), search.Draw, plies):
			return search.Draw
		}
	}
	return search.Draw
}

// forces reports whether a player can end the game within so many plies, and with at least an outcome.
func (b *bruteForce[P, R]) forces(position R, player game.Player, least search.Outcome, plies int) bool {
	result := position.Result()
	if result != game.Playing {
		return search.OutcomeFor(player, result) >= least
	}
	if plies == 0 || b.left < 0 {
		return false
	}
	b.left--
	chooses := position.Turn() == player
	child := new(P)
	for _, move := range position.Moves(nil) {
		*child = *position
		R(child).Apply(move)
		if b.forces(child, player, least, plies-1) == chooses {
			return chooses
		}
	}
	return !chooses
}
