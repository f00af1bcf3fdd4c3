package queens

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
)

func beginGiven(size, given string) (game.Opening, error) {
	return Game.Begin(game.Code{Game: Game.ID}.With(game.SizeKey, size).With(givenKey, given), nil)
}

func mustBeginGiven(t *testing.T, size, given string) game.Opening {
	t.Helper()
	opening, err := beginGiven(size, given)
	if err != nil {
		t.Fatal(err)
	}
	return opening
}

func TestGivenQueensAreInTheFullCodeOnlyIfThereAreAny(t *testing.T) {
	for given, want := range map[string]string{"E7,b3": "queens given=b3,e7 size=8", "": "queens size=8"} {
		opening := mustBeginGiven(t, "8", given)
		if opening.Code.String() != want || opening.Settings.String() != "queens size=8" {
			t.Errorf("%q: got %s and %s", given, opening.Code, opening.Settings)
		}
	}
}

func TestGivenQueensThatMakeNoPuzzleAreRefused(t *testing.T) {
	for given, want := range map[string]game.MessageID{
		"e1":             "look.noSquare",
		"a1,":            "look.noSquare",
		"a1b3":           "look.noSquare",
		"a1,a1":          "queens.givenTwice",
		"a1,c3":          "queens.givenAttack",
		"a2,b4,c1,d3":    "queens.givenSolved",
		"a2,b4,c1,d3,a1": "queens.givenAttack",
		"a1,c2,b4":       "queens.givenStuck",
	} {
		_, err := beginGiven("4", given)
		var wrong *game.OptionError
		if !errors.As(err, &wrong) || wrong.Key != givenKey || wrong.Cause.ID != want {
			t.Errorf("%s: got %v, want %s", given, err, want)
		}
	}
}

func TestAGivenQueenCannotBeTakenBack(t *testing.T) {
	state := mustBeginGiven(t, "4", "a2").State
	_, err := state.Play("a2")
	if !errors.Is(err, game.Say("queens.fixed")) || slices.Contains(state.Moves(), "a2") {
		t.Errorf("got %v, and the moves are %v", err, state.Moves())
	}
}

func TestTheSolverKeepsTheGivenQueens(t *testing.T) {
	for _, options := range []string{"size=5 given=c3", "size=6 given=b1", "size=7 given=a1,c2"} {
		arena.CheckShortest(t, arena.Board{Game: &Game.Definition, Options: options}, math.MaxInt, wholeTree)
	}
	arena.CheckBudgets(t, arena.Board{Game: &Game.Definition, Options: "size=12 given=l12,f7"}, 5)
}

func TestAStartIsCalledUnwinnableOnlyIfNoFullBoardHasItsQueens(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	g := grid.Of(6)
	wins := fullBoards(position{grid: g}, nil)
	for square := range g.Count() {
		winnable := slices.ContainsFunc(wins, func(win position) bool { return win.hasQueen(square) })
		_, err := advise(ended, mustBeginGiven(t, "6", g.Name(square)).State, game.Budget{})
		if errors.Is(err, game.ErrUnwinnable) == winnable {
			t.Errorf("%s: got %v", g.Name(square), err)
		}
	}
}

func TestUndoTakesBackTheNewestQueenThatIsNotGiven(t *testing.T) {
	playthrough := game.NewPlaythrough(mustBeginGiven(t, "8", "h8"))
	for _, step := range []struct{ move, takeBack game.Move }{
		{"b1", "b1"}, {"d2", "d2"}, {"f3", "f3"}, {"d2", "f3"}, {"f3", "b1"}, {"b1", ""},
	} {
		if err := playthrough.Play(step.move); err != nil {
			t.Fatal(err)
		}
		if got := takeBack(playthrough); got != step.takeBack {
			t.Fatalf("after %s: got %q, want %q", step.move, got, step.takeBack)
		}
	}
}

func TestAWonBoardHasNothingToTakeBack(t *testing.T) {
	won := game.NewPlaythrough(game.Opening{State: play(t, "4", "a2 b4 c1 d3")})
	if move := takeBack(won); move != "" {
		t.Errorf("got %s", move)
	}
}
