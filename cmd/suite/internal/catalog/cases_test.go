package catalog_test

import (
	"flag"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/rulecases"
	"parlour/game"
	"parlour/game/scene"
)

var deep = flag.Bool("deep", false, "check the perft counts above a million too")

func eachGame(t *testing.T, test func(*testing.T, *scene.Game)) {
	t.Helper()
	for _, g := range catalog.Games() {
		t.Run(string(g.ID), func(t *testing.T) { test(t, g) })
	}
}

// eachFact runs a test on the starting position of each fact of a kind.
func eachFact(t *testing.T, kind string, test func(t *testing.T, play *game.Playthrough, value string)) {
	t.Helper()
	for _, fact := range rulecases.Facts(kind) {
		t.Run(fact.Code, func(t *testing.T) { test(t, begin(t, fact.Code), fact.Value) })
	}
}

// failer is what testing and rapid have in common.
type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func begin(t failer, code string) *game.Playthrough {
	t.Helper()
	play, err := catalog.BeginText(code, nil)
	if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	return play
}

func describe(state game.State) rulecases.Step {
	return rulecases.Step{
		Move: state.Last(), Board: state.Board(), Turn: state.Turn(),
		Result: state.Result().String(), Score: state.Score(), Legal: len(state.Moves()),
	}
}

func TestRuleCases(t *testing.T) {
	eachGame(t, func(t *testing.T, g *scene.Game) {
		for i, c := range rulecases.Of(g.ID) {
			play, err := c.Begin()
			for number, want := range c.Steps {
				if err == nil && number > 0 {
					err = play.Play(want.Move)
				}
				if err != nil {
					t.Fatalf("case %d, move %d (%s): %v", i+1, number, want.Move, err)
				}
				got := describe(play.Current())
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("case %d, move %d:\n got %+v\nwant %+v", i+1, number, got, want)
				}
			}
		}
	})
}

func TestPerft(t *testing.T) {
	eachFact(t, "perft", func(t *testing.T, play *game.Playthrough, counts string) {
		for i, count := range strings.Fields(counts) {
			depth := i + 1
			want, err := strconv.ParseUint(count, 10, 64)
			if err != nil {
				t.Fatal(err)
			}
			if want > 1_000_000 && !*deep {
				return
			}
			got, err := play.Current().Perft(t.Context(), depth)
			if err != nil || got != want {
				t.Fatalf("depth %d: got %d, %v; want %d", depth, got, err, want)
			}
		}
	})
}
