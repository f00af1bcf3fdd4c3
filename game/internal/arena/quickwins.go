package arena

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"parlour/game"
)

// CheckQuickWins checks by brute force the drills of each level that the first few seeds give.
func CheckQuickWins(t *testing.T, board Board, seeds int) {
	t.Helper()
	for level := 1; level <= game.DrillLevels; level++ {
		for seed := range uint64(seeds) {
			board.checkQuickWin(t, level, seed)
		}
	}
}

// checkQuickWin checks that a drill has one answer, no faster win and a choice of moves, and is always the same.
func (b Board) checkQuickWin(t *testing.T, level int, seed uint64) {
	t.Helper()
	state := b.begin(t, 0)
	drill, err := b.Game.Teaching.Drill(t.Context(), state, level, seed)
	if err != nil {
		t.Fatalf("%s, level %d, seed %d: %v", b.Options, level, seed, err)
	}
	again, _ := b.Game.Teaching.Drill(t.Context(), state, level, seed)
	if !reflect.DeepEqual(drill, again) {
		t.Errorf("%s: seed %d gave %v and then %v", b.Options, seed, drill, again)
	}
	for _, move := range drill.Moves {
		state = play(t, state, move)
	}
	wins := winningMoves(t, state, level)
	if !slices.Equal(wins, []game.Move{drill.Answer}) || drill.Within != level {
		t.Errorf("%s: %v win within %d, but the drill is %+v", state.Board(), wins, level, drill)
	}
	if winsWithin(state, state.Turn(), level-1) || len(state.Moves()) < 3 {
		t.Errorf("%s is too easy for level %d", state.Board(), level)
	}
}

// CheckRungs checks the ladder of a game whose drills are quick wins. Each drill must be sound,
// and full strength with so many nodes a move must beat each opponent in one of a few games.
func CheckRungs(t *testing.T, definition *game.Definition, nodes int) {
	t.Helper()
	const tries = 6
	for i, rung := range definition.Ladder {
		board := Board{definition, rung.Options}
		if rung.Drill > 0 {
			board.checkQuickWin(t, rung.Drill, rung.DrillSeed)
			continue
		}
		if rung.Opponent == game.Hard {
			board.checkSide(t, rung, nodes)
		}
		won := false
		for seed := uint64(0); seed < tries && !won; seed++ {
			won = board.winsRung(t, rung, nodes, seed)
		}
		if !won {
			t.Errorf("rung %d, %+v, was not won", i+1, rung)
		}
	}
}

// checkSide checks that the player has the winning side, if the adviser can solve the board.
func (b Board) checkSide(t *testing.T, rung game.Rung, nodes int) {
	t.Helper()
	const moreThought = 10
	advice := b.advise(t.Context(), t, b.begin(t, 0), game.Budget{Nodes: moreThought * nodes})
	want := game.Certain
	if rung.Side == game.Second {
		want = -game.Certain
	}
	if advice.Proven && advice.Value != want {
		t.Errorf("%+v cannot be won against perfect play", rung)
	}
	t.Logf("%s: solved: %t", b.Options, advice.Proven)
}

// winsRung plays a rung once at full strength. A hard opponent has as many nodes as the player.
func (b Board) winsRung(t *testing.T, rung game.Rung, nodes int, seed uint64) bool {
	t.Helper()
	side := max(rung.Side, game.First)
	random := game.NewRandom(seed)
	state := b.begin(t, 0)
	for state.Result() == game.Playing {
		budget := game.Budget{Nodes: nodes, Seed: random.Uint64()}
		if state.Turn() != side {
			budget.Strength = rung.Opponent
		}
		state = play(t, state, b.advise(t.Context(), t, state, budget).Line[0])
	}
	return state.Result() == side.Win()
}

// TimeDrills measures the processor time that drills of each level take, and reports the longest.
func TimeDrills(b *testing.B, board Board) {
	b.Helper()
	for level := 1; level <= game.DrillLevels; level++ {
		b.Run(fmt.Sprint(board.Options, "/level=", level), func(b *testing.B) {
			longest := 0.0
			for seed := uint64(0); b.Loop(); seed++ {
				began := processorTime()
				_, err := board.Game.Teaching.Drill(b.Context(), board.begin(b, 0), level, seed)
				if err != nil {
					b.Fatal(err)
				}
				longest = max(longest, (processorTime() - began).Seconds())
			}
			b.ReportMetric(1000*longest, "longest-ms")
		})
	}
}
