package picnic

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/pacing"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
	"parlour/levels"
)

// hardToFinishInTime holds levels that are large, or have many baskets, or both.
func hardToFinishInTime() map[string]string {
	boards := map[string]string{"crowded": crowdedBoard()}
	for _, size := range []int{41, levels.MaxSize} {
		boards[fmt.Sprint("full ", size)] = fullBoard(size)
		for _, baskets := range []int{3, 60, 700} {
			level := scatter(game.NewRandom(5), size, strings.Repeat("o", baskets))
			level.Marks[den(level.Grid)] = grassMark
			boards[fmt.Sprint("lawn ", size, " with ", baskets)] = level.Board()
		}
	}
	for _, baskets := range []int{12, 500, 5000} {
		boards[fmt.Sprint("rangers with ", baskets)] = wideForest(baskets).Board()
	}
	boards["winding"] = windingBoard()
	return boards
}

// windingBoard is one path, as long as a level can hold, with a basket at its end.
func windingBoard() string {
	lane := strings.Repeat(".", levels.MaxSize)
	hedge := strings.Repeat("#", levels.MaxSize-1)
	thereAndBack := lane + "/" + hedge + "./" + lane + "/." + hedge + "/"
	return strings.Repeat(thereAndBack, levels.MaxSize/4) + lane[1:] + "o"
}

func ended(t testing.TB) context.Context {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

func TestLargeLevelsAreWonHoweverShortTheTime(t *testing.T) {
	for name, board := range hardToFinishInTime() {
		t.Run(name, func(t *testing.T) {
			for steps := range game.StepsPerTick + 1 {
				state := arena.Start(t, definition, "board=%s speed=calm", board).State
				pacingtest.RequireWin(t, definition, state, game.Budget{Nodes: 1, Steps: steps})
				if _, err := advise(ended(t), state, game.Budget{Steps: steps}); err != nil {
					t.Errorf("with no time: %v", err)
				}
			}
		})
	}
}

func TestADashTakesBackALegThatEndsInATrap(t *testing.T) {
	// The quickest way to the nearer basket leaves the bear cornered by the ranger.
	state := arena.Start(t, definition, "board=..##../.#..../..##../#o.#.#/.o..<./###...").State
	s := newSearch(rules.Of[position](state), game.StepsPerTick, 0, pacing.NewMeter(t.Context(), 0))
	s.runDash()
	for _, move := range rules.Line(state, s.best) {
		next, err := state.Play(move)
		if err != nil {
			t.Fatal(err)
		}
		state = next
	}
	if state.Result() != game.Won {
		t.Errorf("%v does not win", s.best)
	}
}

func TestASearchThatIsOutOfTimeDoesNotRetraceOrSetUpErrands(t *testing.T) {
	start := rules.Of[position](builtIn(t, levels.BuiltIn(levels.Picnic)[0]))
	s := newSearch(start, game.StepsPerTick, 0, pacing.NewMeter(ended(t), 0))
	if line := s.retrace(s.newBeam(1).sizes[0][0], start.bear, 3); line != nil {
		t.Errorf("it retraced %v", line)
	}
	planned := planter{Map: start.forest.Map}
	if s.errandOf(planned.solve()) != nil {
		t.Error("it set up an errand")
	}
}

// BenchmarkAnswerWithNoTime measures by how much an answer can be late.
func BenchmarkAnswerWithNoTime(b *testing.B) {
	for name, board := range hardToFinishInTime() {
		state := arena.Start(b, definition, "board=%s", board).State
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := advise(ended(b), state, game.Budget{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestADashGivesWayToATidierWinThatIsAsQuick(t *testing.T) {
	// The dash wins this level as soon as can be, but in 127 moves.
	const most = 105
	advice, err := advise(t.Context(), arena.Start(t, definition, "level=hiding-places").State, game.Budget{})
	if err != nil || len(advice.Line) > most {
		t.Errorf("got %d moves, %v", len(advice.Line), err)
	}
}
