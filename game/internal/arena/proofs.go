package arena

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// CheckProver plays some games at full strength, on a small budget. It fails if a player who was proved
// to win does not, or unless the prover proves more of the positions than deepening does alone.
func CheckProver[P any, R rules.Position[P]](t *testing.T, board Board, k search.Knowledge[P], games int) {
	t.Helper()
	const nodes = 30_000
	k.Difficulty = nil
	deepenAlone := search.Adviser[P, R](k)
	var withProver, without int
	for seed := range games {
		budget := game.Budget{Nodes: nodes, Seed: uint64(seed)}
		state := board.opening(t, seed)
		claims := map[game.Player]bool{}
		for state.Result() == game.Playing {
			advice := board.advise(t.Context(), t, state, budget)
			if advice.Proven {
				withProver++
				claims[claimedWinner(state, advice)] = true
			}
			if plain, _ := deepenAlone(t.Context(), state, budget); plain.Proven {
				without++
			}
			state = play(t, state, advice.Line[0])
		}
		for claimed := range claims {
			if claimed != state.Result().Winner() {
				t.Errorf("game %d ended in %s, but player %d was proved to win", seed, state.Result(), claimed)
			}
		}
	}
	t.Logf("%s: %d positions proved with the prover, %d without", board.Options, withProver, without)
	if withProver <= without {
		t.Error("the prover adds nothing")
	}
}

// claimedWinner is who wins by some proved advice.
func claimedWinner(state game.State, advice game.Advice) game.Player {
	switch advice.Value {
	case game.Certain:
		return state.Turn()
	case -game.Certain:
		return state.Turn().Other()
	}
	return game.Nobody
}
