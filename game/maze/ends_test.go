package maze

import (
	"errors"
	"math"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/grid"
	"parlour/game/internal/pacing/pacingtest"
	"parlour/game/scene"
	"parlour/levels"
	"parlour/widget"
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

func TestTheEndsMustBeOpenAndJoined(t *testing.T) {
	for board, want := range map[string]struct {
		cause game.MessageID
		x, y  int
	}{
		"...../..#../.#E#./..#../.....":       {"maze.exitCutOff", 2, 2},
		"....../.####./....../.####./#.....":  {"level.startBlocked", 0, 4},
		"....#/.###./...../.###./...../.....": {"maze.exitBlocked", 4, 0},
	} {
		_, err := Game.Begin(game.Code{Game: Game.ID}.With(game.BoardKey, board), nil)
		fault, found := errors.AsType[*levels.Fault](err)
		if !found || fault.Cause.ID != want.cause || fault.X != want.x || fault.Y != want.y {
			t.Errorf("%s: got %v", board, err)
		}
	}
}

func TestAnOblongMazeThatIsWonLiesWholeInTheMiddle(t *testing.T) {
	for _, size := range []grid.Grid{{Width: 21, Height: 7}, {Width: 7, Height: 21}} {
		board := size.Text(func(grid.Square) byte { return floorMark })
		opening := arena.Start(t, definition, "board=%s", board)
		if opening.Code.Values[game.BoardKey] != board || opening.Settings.Values[game.SizeKey] != "" {
			t.Errorf("%v has the code %s and the settings %s", size, opening.Code, opening.Settings)
		}
		line := pacingtest.Explain(t, definition, opening.State, 0).Advice.Line
		s := newScene(scene.Host{}).(*mazeScene)
		root := widget.NewRoot(s)
		s.Show(scene.View{State: pacingtest.Play(t, opening.State, line...)})
		root.Render(64, 64, 0.1)

		if len(s.Visible()) != int(size.Count()) {
			t.Errorf("%v: %d squares are in view", size, len(s.Visible()))
		}
		middle := s.AreasOf(size.Name(size.At(size.Width/2, size.Height/2)))[0].Center()
		off := middle.Sub(s.View().Center())
		if math.Hypot(off.X, off.Y) > 1 {
			t.Errorf("%v lies %v off the middle", size, off)
		}
	}
}
