package maze

import (
	"errors"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/levels"
)

func TestAMazeMayHaveItsOwnEndsAndShape(t *testing.T) {
	cases := []struct {
		board, seen string
		steps       int
	}{
		{"#####/#S#E#/#.#.#/#...#/#####", "?#???/#P#??/#.#??/#..??/?????", 6},
		{"E..../...../...../...../.....", "?????/?????/...??/...??/P..??", 4},
		{"...S./#####/...../...../.....", "?..P./?####/?????/?????/?????", 1},
		{"S#E../.###./...../#####/#####", "P#???/.#???/..???/?????/?????", 10},
		{"......./.######/.######/.######/.######", "???????/???????/.#?????/.#?????/P#?????/#??????/???????", 10},
	}
	for _, c := range cases {
		opening := arena.Start(t, definition, "board=%s", c.board)
		if got := opening.State.Board(); got != c.seen {
			t.Errorf("%s is seen as %s, want %s", c.board, got, c.seen)
		}
		shared := arena.Start(t, definition, "board=%s", opening.Code.Values[game.BoardKey])
		line := pacingtest.Explain(t, definition, opening.State, 0).Advice.Line
		won := pacingtest.Play(t, shared.State, line...).Result() == game.Won
		if !won || len(line) != c.steps || fewestSteps(shared.State) != c.steps {
			t.Errorf("%s: the advice is %v, want a win in %d steps", c.board, line, c.steps)
		}
	}
}

func TestTheTopRightCornerIsNoExitOnceAnotherIsMarked(t *testing.T) {
	start := arena.Start(t, definition, "board=E#.S./.###./...../#####/#####").State
	if pacingtest.Play(t, start, "e").Result() != game.Playing {
		t.Error("the corner ends the game")
	}
}

func TestAMarkedExitMustBeInReach(t *testing.T) {
	code := game.Code{Game: Game.ID}.With(game.BoardKey, "...../..#../.#E#./..#../.....")
	_, err := Game.Begin(code, nil)
	fault, found := errors.AsType[*levels.Fault](err)
	if !found || fault.Cause.ID != "maze.exitCutOff" || fault.X != 2 || fault.Y != 2 {
		t.Errorf("got %v", err)
	}
}
