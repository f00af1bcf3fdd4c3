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
func check[P comparable, R rules.Position[P]](t *testing.T, oracle *bruteForce[P, R], board Board, games, positions int, whole bool) {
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
				t.Errorf("game %d, %s, player %d: %s turns the outcome %d into %d", seed, state.Board(), state.Turn(), move, truth, kept)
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
	for state := b.begin(tb, seed); state.Result() == game.Playing; state = play(tb, state, anyMove(state, random)) {
		states = append(states, state)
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
			t.Errorf("game %d, %s, player %d, %d nodes: got %+v, and the outcome is %d", seed, state.Board(), state.Turn(), nodes, advice, truth)
		}
	}
	return advice.Line[0]
}

// bruteForce is minimax on the rules alone. It remembers whole positions, so it shares nothing with what it checks.
type bruteForce[P comparable, R rules.Position[P]] struct {
	known map[P]search.Outcome
	left  int // positions; below zero, it has given up and its answer means nothing
	// deepening looks one ply further at a time, and not down each line to its end.
	deepening bool
}

func (b *bruteForce[P, R]) outcome(state game.State, player game.Player) search.Outcome {
	position := rules.Of[P](state)
	if b.deepening {
		return b.deepen(&position, player)
	}
	return b.solve(&position, player)
}

func (b *bruteForce[P, R]) solve(position R, player game.Player) search.Outcome {
	result := position.Result()
	if result != game.Playing {
		return search.OutcomeFor(player, result)
	}
	mover := position.Turn()
	best, known := b.known[*position]
	if !known {
		best = search.Loss
		b.left--
		child := new(P)
		for _, move := range position.Moves(nil) {
			if best == search.Win || b.left < 0 {
				break
			}
			*child = *position
			R(child).Apply(move)
			best = max(best, b.solve(child, mover))
		}
		if b.left >= 0 {
			b.known[*position] = best
		}
	}
	if mover != player {
		return -best
	}
	return best
}
