package catalog_test

import (
	"flag"
	"fmt"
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

// eachFact runs a test on the starting position of each fact about the game.
func eachFact(t *testing.T, kind string, test func(t *testing.T, play *game.Playthrough, value string)) {
	t.Helper()
	eachGame(t, func(t *testing.T, g *scene.Game) {
		for _, fact := range rulecases.Facts(kind) {
			if strings.Fields(fact.Code)[0] == string(g.ID) {
				t.Run(fact.Code, func(t *testing.T) { test(t, begin(t, fact.Code), fact.Value) })
			}
		}
	})
}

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
		if len(rulecases.Of(g.ID)) == 0 && g.ID != "colorseq" {
			t.Fatal("no cases")
		}
		for i, c := range rulecases.Of(g.ID) {
			play, err := c.Begin()
			for number, want := range c.Steps {
				if err == nil && number > 0 {
					err = play.Play(want.Move)
				}
				if err != nil {
					t.Fatalf("case %d, move %d (%s): %v", i+1, number, want.Move, err)
				}
				if got := describe(play.Current()); !reflect.DeepEqual(got, want) {
					t.Fatalf("case %d, move %d:\n got %+v\nwant %+v", i+1, number, got, want)
				}
			}
		}
	})
}

func TestPerft(t *testing.T) {
	eachFact(t, "perft", func(t *testing.T, play *game.Playthrough, counts string) {
		for i, want := range strings.Fields(counts) {
			if count, _ := strconv.Atoi(want); count > 1_000_000 && !*deep {
				return
			}
			if got, err := play.Current().Perft(t.Context(), i+1); err != nil || fmt.Sprint(got) != want {
				t.Fatalf("depth %d: got %d, %v; want %s", i+1, got, err, want)
			}
		}
	})
}
