package arena

import (
	"context"
	"fmt"
	"reflect"
	"testing"

	"parlour/game"
)

// OnlyMove checks the drills of a game in which the answer is the only winning move.
type OnlyMove struct {
	// Key tells apart any two states of a game whose futures differ.
	Key func(game.State) string
	// Left measures how far a state is from the end.
	Left func(game.State) int
	// Feasible is the most that may be Left for plain minimax to check the answer.
	Feasible int
	// Choices is the fewest legal moves.
	Choices int
}

// Check makes the drills of every level from so many seeds, each on a deal of its own.
func (o OnlyMove) Check(t *testing.T, board Board, seeds int) {
	t.Helper()
	furthestBelow := 0
	for level := 1; level <= game.DrillLevels; level++ {
		furthest := 0
		for seed := range seeds {
			name := fmt.Sprintf("%s, level %d, seed %d", board.Options, level, seed)
			start := board.begin(t, seed)
			drill, state := board.drill(t, start, level, uint64(seed))
			if seed == 0 {
				again, _ := board.drill(t, start, level, 0)
				if !reflect.DeepEqual(drill, again) {
					t.Errorf("%s: first %v, and then %v", name, drill, again)
				}
			}
			if len(state.Moves()) < o.Choices {
				t.Errorf("%s: the only moves are %v", name, state.Moves())
			}
			if o.Left(state) <= furthestBelow {
				t.Errorf("%s: %d from the end is no further than the level below", name, o.Left(state))
			}
			furthest = max(furthest, o.Left(state))
			o.checkAnswer(t, board, name, state, drill.Answer)
		}
		furthestBelow = furthest
	}
}

// checkAnswer tries every move by plain minimax or, too far from the end for that, by the game's own search.
func (o OnlyMove) checkAnswer(t *testing.T, board Board, name string, state game.State, answer game.Move) {
	t.Helper()
	mover := state.Turn()
	known := map[string]bool{}
	play(t, state, answer)
	for _, move := range state.Moves() {
		next := play(t, state, move)
		var wins bool
		if o.Left(state) <= o.Feasible {
			wins = o.wins(t, next, mover, known)
		} else {
			wins = board.provedWinner(t, next) == mover
		}
		if wins != (move == answer) {
			t.Errorf("%s: the answer is %s, and that %s wins is %t", name, answer, move, wins)
		}
	}
}

// wins is minimax through game.State alone.
func (o OnlyMove) wins(t *testing.T, state game.State, player game.Player, known map[string]bool) bool {
	if state.Result() != game.Playing {
		return state.Result().Winner() == player
	}
	key := o.Key(state)
	if won, seen := known[key]; seen {
		return won
	}
	chooses := state.Turn() == player
	won := !chooses
	for _, move := range state.Moves() {
		next, err := state.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		if o.wins(t, next, player, known) == chooses {
			won = chooses
			break
		}
	}
	known[key] = won
	return won
}

// provedWinner is who wins with best play, or Nobody. The game's own search must be able to prove it.
func (b Board) provedWinner(t *testing.T, state game.State) game.Player {
	t.Helper()
	const proofNodes = 5_000_000
	if state.Result() != game.Playing {
		return state.Result().Winner()
	}
	advice := b.advise(t.Context(), t, state, game.Budget{Nodes: proofNodes})
	switch {
	case !advice.Proven:
		t.Fatalf("%s: nothing is proved of %s", b.Options, state.Board())
	case advice.Value > 0:
		return state.Turn()
	case advice.Value < 0:
		return state.Turn().Other()
	}
	return game.Nobody
}

// drill makes a drill, and returns it with its position.
func (b Board) drill(tb testing.TB, start game.State, level int, seed uint64) (game.Drill, game.State) {
	tb.Helper()
	drill, err := b.Game.Teaching.Drill(context.Background(), start, level, seed)
	if err != nil {
		tb.Fatalf("%s, level %d, seed %d: %v", b.Options, level, seed, err)
	}
	state := start
	for _, move := range drill.Moves {
		state = play(tb, state, move)
	}
	return drill, state
}

// CheckOnlyMoveRungs checks the ladder of a game whose drills are only moves. A drill has a proved answer,
// the side that meets the hard opponent has a proved win, and the adviser beats any other opponent.
func CheckOnlyMoveRungs(t *testing.T, definition *game.Definition) {
	t.Helper()
	const tries, nodes = 4, 10_000
	first := definition.Ladder[0]
	if first.Drill != 1 || first.Idea == "" {
		t.Errorf("the first rung is no easy drill with an idea: %+v", first)
	}
	for number, rung := range definition.Ladder {
		board := Board{definition, rung.Options}
		state := Start(t, definition, "%s", rung.Options).State
		side := max(rung.Side, game.First)
		var canBeWon bool
		switch {
		case rung.Drill > 0:
			asked, answer := rungDrill(t, definition, rung)
			canBeWon = board.provedWinner(t, play(t, asked, answer)) == asked.Turn()
		case rung.Opponent == game.Hard:
			canBeWon = board.provedWinner(t, state) == side
		default:
			for seed := uint64(0); seed < tries && !canBeWon; seed++ {
				canBeWon = board.winsRung(t, rung, nodes, seed)
			}
		}
		if !canBeWon {
			t.Errorf("rung %d cannot be won: %+v", number+1, rung)
		}
	}
}

// rungDrill returns the position and the answer of a rung that is a drill.
func rungDrill(t *testing.T, definition *game.Definition, rung game.Rung) (game.State, game.Move) {
	t.Helper()
	start := Start(t, definition, "%s", rung.Options).State
	drill, state := Board{definition, rung.Options}.drill(t, start, rung.Drill, rung.DrillSeed)
	return state, drill.Answer
}
