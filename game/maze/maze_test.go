package maze

import (
	"errors"
	"flag"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/internal/rules"
	"parlour/levels"
)

var (
	definition = &Game.Definition
	seeds      = flag.Int("seeds", 8, "how many mazes to generate of each size")
)

// fewestSteps searches by the rules alone.
func fewestSteps(start game.State) int {
	seen := map[position]bool{}
	layer := []game.State{start}
	for steps := 0; len(layer) > 0; steps++ {
		var next []game.State
		for _, state := range layer {
			if state.Result() == game.Won {
				return steps
			}
			if p := rules.Of[position](state); !seen[p] {
				seen[p] = true
				for _, move := range state.Moves() {
					child, _ := state.Play(move)
					next = append(next, child)
				}
			}
		}
		layer = next
	}
	return -1
}

func TestEveryLevelIsWonByTheShortestWayFromAnywhere(t *testing.T) {
	for _, level := range levels.BuiltIn(levels.Maze) {
		start := arena.Start(t, definition, "level=%q", level.Name).State
		for _, state := range []game.State{start, arena.Wander(start, game.NewRandom(1), 400)} {
			advice, err := advise(t.Context(), state, game.Budget{})
			if want := fewestSteps(state); err != nil || !advice.Proven || len(advice.Line) != want ||
				advice.Value != want {
				t.Fatalf("%s: got %+v, %v; want %d steps", level.Name, advice, err, want)
			}
			for _, move := range advice.Line {
				state, err = state.Play(move)
				if err != nil {
					t.Fatalf("%s: %v", level.Name, err)
				}
			}
			if state.Result() != game.Won {
				t.Errorf("%s: the advice does not lead out", level.Name)
			}
		}
	}
}

func TestGeneratedMazesHaveAWayOutThatIsNotTrivial(t *testing.T) {
	for _, size := range pacingtest.Sizes(definition) {
		for seed := range *seeds {
			maze := rules.Of[position](arena.Start(t, definition, "size=%d seed=%d", size, seed).State).maze
			if maze.Width != size || trivial(maze) {
				t.Errorf("size=%d seed=%d: %s", size, seed, maze.Board())
			}
		}
	}
}

func TestAGeneratedMazeIsSpelledOutAndFollowedByAnotherOfItsSize(t *testing.T) {
	const want = "maze board=.#....../.#.####./.#....#./.####.#./.#....#./.####.##/.####.##/........"
	generated := arena.Start(t, definition, "size=8 seed=1")
	shared := arena.Start(t, definition, "board=%s", generated.Code.Values["board"])
	for _, opening := range []game.Opening{generated, shared} {
		if opening.Code.String() != want || opening.Settings.String() != "maze size=8" {
			t.Errorf("the code is %s, and the settings %s", opening.Code, opening.Settings)
		}
	}
}

func BenchmarkGenerate(b *testing.B) { pacingtest.BenchmarkDeals(b, definition) }

func TestTheEdgeIsRefusedAsAWall(t *testing.T) {
	start := arena.Start(t, definition, `level="First light"`).State
	for _, move := range []game.Move{"n", "s", "w"} {
		var refusal game.Message
		if _, err := start.Play(move); !errors.As(err, &refusal) || refusal.ID != "maze.wall" {
			t.Errorf("%s: %v", move, err)
		}
	}
}
