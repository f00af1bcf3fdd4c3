package arena

import (
	"flag"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

const (
	// endgamePositions is the size of the endgames that must be played perfectly.
	endgamePositions = 20_000
	// perfectNodes is less than any game searches in a quarter of a second.
	perfectNodes = 250_000
)

var thoroughness = flag.Int("arena.checks", 1, "how many times more games the checks against brute force go through")

// CheckEndgames plays random games, and goes back from the end of each for as
// long as brute force settles the position within 20,000 new ones. At each, the
// adviser must keep a win or a draw, and must claim nothing false on any budget.
func CheckEndgames[P comparable, R rules.Position[P]](t *testing.T, board Board, games int) {
	t.Helper()
	check(t, &bruteForce[P, R]{}, board, games, endgamePositions, false)
}

// CheckPerfect is CheckEndgames back to the first move, for a board that brute force can solve.
func CheckPerfect[P comparable, R rules.Position[P]](t *testing.T, board Board, games int) {
	t.Helper()
	const positions = 20_000_000
	check(t, &bruteForce[P, R]{}, board, games, positions, true)
}

// check goes back through random games, allowing the oracle so many new positions
// for each. If whole is set, these must be enough for the whole game.
func check[P comparable, R rules.Position[P]](
	t *testing.T, oracle *bruteForce[P, R], board Board, games, positions int, whole bool,
) {
	t.Helper()
	oracle.known = map[P]search.Outcome{}
	checked := 0
	for seed := range games * *thoroughness {
		oracle.left = positions
		if !whole {
			clear(oracle.known)
		}
		for _, state := range slices.Backward(board.randomGame(t, seed)) {
			truth := oracle.outcome(state, state.Turn())
			if oracle.left < 0 {
				if whole {
					t.Fatalf("%s is too large for brute force", state.Board())
				}
				break
			}
			move := board.checkClaims(t, state, truth, uint64(seed))
			// To judge the move may take a search of its own, which is not part of the endgame's size.
			left := oracle.left
			oracle.left = 10 * positions
			kept := oracle.outcome(play(t, state, move), state.Turn())
			if oracle.left >= 0 && kept != truth {
				t.Errorf("game %d, %s, player %d: %s turns the outcome %d into %d",
					seed, state.Board(), state.Turn(), move, truth, kept)
			}
			oracle.left = left
			checked++
		}
	}
	if checked == 0 {
		t.Fatal("no position was checked")
	}
	t.Logf("%s: %d positions checked", board.Options, checked)
}

// randomGame returns the unfinished positions of a game of random moves.
func (b Board) randomGame(tb testing.TB, seed int) (states []game.State) {
	tb.Helper()
	random := game.NewRandom(uint64(seed))
	state := b.begin(tb, seed)
	for state.Result() == game.Playing {
		states = append(states, state)
		state = play(tb, state, anyMove(state, random))
	}
	return states
}

// checkClaims asks for advice on growing budgets, and returns the move of the largest.
func (b Board) checkClaims(t *testing.T, state game.State, truth search.Outcome, seed uint64) game.Move {
	t.Helper()
	var advice game.Advice
	for _, nodes := range []int{1, 30, 1000, perfectNodes} {
		advice = b.advise(t.Context(), t, state, game.Budget{Nodes: nodes, Seed: seed})
		play(t, state, advice.Line[0])
		honest := max(advice.Value, -advice.Value) < game.Certain
		if advice.Proven {
			honest = advice.Value == int(truth)*game.Certain
		}
		if !honest || advice.Nodes > nodes {
			t.Errorf("game %d, %s, player %d, %d nodes: got %+v, and the outcome is %d",
				seed, state.Board(), state.Turn(), nodes, advice, truth)
		}
	}
	return advice.Line[0]
}

// CheckShortEndgames is CheckEndgames for a game whose pieces can wander, so
// that brute force would lose itself in the first line that it tried.
func CheckShortEndgames[P comparable, R rules.Position[P]](t *testing.T, board Board, games int) {
	t.Helper()
	check(t, &bruteForce[P, R]{deepening: true}, board, games, endgamePositions, false)
}
