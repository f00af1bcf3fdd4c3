// Package methodtest checks the puzzles' methods and ladders, for their tests.
package methodtest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

// mostStages is more than any method needs. One that takes so many goes round in circles.
const mostStages = 5000

// Check tests what a stage claims, given the positions before and after its line.
type Check func(before game.State, stage game.Reason, after game.State)

// Follow solves a puzzle by its method twice: by whole stages, and by only the first move of each answer.
// It checks every stage that it is given on either way, and returns the moves of the first.
func Follow(t *testing.T, d *game.Definition, start game.State, check Check) []game.Move {
	t.Helper()
	follow(t, d, start, check, func(line []game.Move) []game.Move { return line[:1] })
	return follow(t, d, start, check, func(line []game.Move) []game.Move { return line })
}

func follow(
	t *testing.T, d *game.Definition, start game.State, check Check, take func([]game.Move) []game.Move,
) []game.Move {
	t.Helper()
	var played []game.Move
	state := start
	for range mostStages {
		if state.Result() == game.Won {
			return played
		}
		stage := Next(t, d, state)
		check(state, stage, Play(t, state, stage.Line...))
		played = append(played, take(stage.Line)...)
		state = Play(t, state, take(stage.Line)...)
	}
	t.Fatalf("from %s the method never ends, and reaches %s", start.Board(), state.Board())
	return nil
}

// Next returns the next stage of a puzzle's method, which must have a move and a kind of that game.
func Next(t *testing.T, d *game.Definition, state game.State) game.Reason {
	t.Helper()
	stage, err := d.Teaching.Method(t.Context(), state)
	if err != nil || len(stage.Line) == 0 || !strings.HasPrefix(string(stage.Kind), string(d.ID)+".") {
		t.Fatalf("%s: the stage is %+v, with the error %v", state.Board(), stage, err)
	}
	return stage
}

// Play makes moves that must be legal.
func Play(t *testing.T, state game.State, line ...game.Move) game.State {
	t.Helper()
	for _, move := range line {
		next, err := state.Play(move)
		if err != nil {
			t.Fatalf("%s: %s is refused: %v", state.Board(), move, err)
		}
		state = next
	}
	return state
}

// Blank returns the number in a blank of a reason's sentence, or zero if there is none.
func Blank(reason game.Reason, name string) int {
	for _, arg := range reason.Text.Args {
		if arg.Name == name {
			number, _ := strconv.Atoi(arg.Value.Text)
			return number
		}
	}
	return 0
}

// Blame returns the kind and the marks of what a game says against a move, such as
// "hanoi.blocks disc2 rod3". It is empty if the game says nothing.
func Blame(t *testing.T, d *game.Definition, before game.State, played, better game.Move) string {
	t.Helper()
	reason, found := d.Teaching.Blame(t.Context(), before, played, better)
	if !found {
		return ""
	}
	return Summary(reason)
}

// Summary writes a reason's kind and its marks, with spaces between them.
func Summary(reason game.Reason) string {
	return strings.Join(append([]string{string(reason.Kind)}, reason.Marks...), " ")
}

// Climb wins each rung of a ladder by the game's solver, on a budget of nodes. The first rung must have
// an idea, no rung may cost less than the one before, and at most mostAlike may cost the same.
func Climb(t *testing.T, d *game.Definition, nodes, mostAlike int) {
	t.Helper()
	if d.Ladder[0].Idea == "" {
		t.Error("the first rung has no idea")
	}
	var costs []int
	alike := map[int]int{}
	for _, rung := range d.Ladder {
		state := arena.Start(t, d, "%s", rung.Options).State
		advice, err := d.Advise(t.Context(), state, game.Budget{Nodes: nodes})
		if err != nil || Play(t, state, advice.Line...).Result() != game.Won {
			t.Fatalf("%s is not won: %v", rung.Options, err)
		}
		costs = append(costs, advice.Value)
		alike[advice.Value]++
		if alike[advice.Value] > mostAlike {
			t.Errorf("%s is one rung too many that costs %d", rung.Options, advice.Value)
		}
	}
	if !slices.IsSorted(costs) {
		t.Errorf("the rungs cost %v", costs)
	}
}
