package arena

import (
	"context"
	"reflect"
	"testing"

	"parlour/game"
)

// solve asks for a puzzle's solution, and checks it.
func (b Board) solve(ctx context.Context, tb testing.TB, state game.State, budget game.Budget) game.Advice {
	tb.Helper()
	advice := b.advise(ctx, tb, state, budget)
	checkWin(tb, state, advice)
	return advice
}

// checkWin requires a line that wins, and passes no position twice.
func checkWin(tb testing.TB, state game.State, advice game.Advice) {
	tb.Helper()
	end := state
	passed := map[string]bool{}
	for _, move := range advice.Line {
		board := end.Board()
		if passed[board] {
			tb.Fatalf("%s: %v comes back to %s", state.Board(), advice.Line, board)
		}
		passed[board] = true
		end = play(tb, end, move)
	}
	if end.Result() != game.Won || advice.Value != len(advice.Line) {
		tb.Fatalf("%s: %+v leads to %s", state.Board(), advice, end.Board())
	}
}

// checkLength requires a win no shorter than the truth, and no longer if it is said to be proved.
func checkLength(tb testing.TB, state game.State, advice game.Advice, truth int) {
	tb.Helper()
	if advice.Value < truth || advice.Proven && advice.Value != truth {
		tb.Errorf("%s: got %+v, and the shortest win has %d moves", state.Board(), advice, truth)
	}
}

// CheckOptimal solves a position on growing budgets. No answer may claim what
// is false, and the last, on the given number of nodes, must be proved.
func CheckOptimal(t *testing.T, board Board, state game.State, truth, nodes int) {
	t.Helper()
	for budget := 1; ; budget = min(8*budget, nodes) {
		advice := board.solve(t.Context(), t, state, game.Budget{Nodes: budget})
		checkLength(t, state, advice, truth)
		if advice.Proven {
			return
		}
		if budget == nodes {
			t.Fatalf("%s: %d nodes prove nothing", state.Board(), nodes)
		}
	}
}

// CheckShortest finds by brute force how far every position of a small puzzle
// is from a win. It runs CheckOptimal on about so many of them, evenly spread
// from the nearest to the very farthest.
func CheckShortest(t *testing.T, board Board, count, nodes int) {
	t.Helper()
	places := byDistance(t, board.begin(t, 0))
	stride := max(1, len(places)/count)
	for i := len(places) - 1; i >= 0 && places[i].distance > 0; i -= stride {
		CheckOptimal(t, board, places[i].state, places[i].distance, nodes)
	}
	farthest := places[len(places)-1]
	t.Logf("%s: %d positions, at most %d moves from a win", board.Options, len(places), farthest.distance)
}

// place is a position of a puzzle, with those that lead to it.
type place struct {
	state    game.State
	from     []*place
	distance int
}

// byDistance lists the positions that can be reached and then won, the nearest to a win first.
func byDistance(t *testing.T, start game.State) (sorted []*place) {
	t.Helper()
	reached := []*place{{state: start}}
	known := map[string]*place{start.Board(): reached[0]}
	for i := 0; i < len(reached); i++ {
		at := reached[i]
		if at.state.Result() == game.Won {
			sorted = append(sorted, at)
		}
		for _, move := range at.state.Moves() {
			state, _ := at.state.Play(move)
			board := state.Board()
			next := known[board]
			if next == nil {
				next = &place{state: state}
				known[board] = next
				reached = append(reached, next)
			}
			next.from = append(next.from, at)
		}
	}
	for i := 0; i < len(sorted); i++ {
		for _, before := range sorted[i].from {
			if before.distance == 0 {
				before.distance = sorted[i].distance + 1
				sorted = append(sorted, before)
			}
		}
	}
	return sorted
}

// CheckBudgets looks at some deals, each after a few random moves. There must be
// a win with no time at all. A budget must be kept, and must always give the
// same win, which is no longer than that of a smaller budget.
func CheckBudgets(t *testing.T, board Board, deals int) {
	t.Helper()
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range deals {
		state := Wander(board.begin(t, seed), game.NewRandom(uint64(seed)), 5)
		before := board.solve(ended, t, state, game.Budget{})
		if before.Nodes > 0 {
			t.Errorf("%s: %d nodes were searched after the end", state.Board(), before.Nodes)
		}
		for _, nodes := range []int{1, 2000, 10_000} {
			budget := game.Budget{Nodes: nodes}
			advice := board.solve(t.Context(), t, state, budget)
			again := board.solve(t.Context(), t, state, budget)
			if advice.Nodes > nodes || advice.Value > before.Value || !reflect.DeepEqual(advice, again) {
				t.Errorf("%s, %d nodes: got %+v, then %+v, and with fewer %+v",
					state.Board(), nodes, advice, again, before)
			}
			before = advice
		}
	}
}
