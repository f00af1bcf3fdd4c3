package catalog_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/locale"
	"parlour/game"
	"parlour/game/scene"
)

// TestMain makes rapid repeatable, unless the command line says otherwise.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// anyStart draws a seed and any allowed value of each option, and starts the game.
func anyStart(t *rapid.T, g *scene.Game) (*game.Playthrough, game.Code) {
	code := game.Code{Game: g.ID}.With(game.Seed, fmt.Sprint(rapid.Uint64().Draw(t, "seed")))
	for _, o := range g.Options {
		switch {
		case o.Kind == game.Deal || o.Default == "" && rapid.Bool().Draw(t, "omit"):
			// The option is left out.
		case o.Kind == game.Number:
			step := max(1, o.Step)
			steps := rapid.IntRange(0, (o.Highest(code)-o.Min)/step).Draw(t, string(o.Key))
			code = code.With(o.Key, strconv.Itoa(o.Min+step*steps))
		default:
			code = code.With(o.Key, rapid.SampledFrom(o.Choices).Draw(t, string(o.Key)))
		}
	}
	play, err := catalog.Begin(code, nil)
	var wrong *game.OptionError
	if errors.As(err, &wrong) {
		t.Skip("the values do not go together")
	} else if err != nil {
		t.Fatalf("%s: %v", code, err)
	}
	return play, code
}

func requireSame(t failer, what string, got, want game.State) {
	t.Helper()
	if !reflect.DeepEqual(describe(got), describe(want)) || !slices.Equal(got.Moves(), want.Moves()) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, describe(got), describe(want))
	}
}

func requireSayable(t failer, err error) {
	t.Helper()
	var message game.Message
	if !errors.As(err, &message) {
		t.Fatalf("%v is not a message", err)
	}
	text := locale.For(locale.English).Say(message)
	if text == "" || strings.Contains(text, "«") || strings.Contains(text, "<no value>") {
		t.Fatalf("%v reads %q", err, text)
	}
}

func TestConformance(t *testing.T) {
	eachGame(t, func(t *testing.T, g *scene.Game) {
		rapid.Check(t, func(t *rapid.T) {
			play, code := anyStart(t, g)
			again := begin(t, code.String())
			if again.Code.String() != play.Code.String() {
				t.Fatalf("one seed dealt %s and %s", play.Code, again.Code)
			}
			twin := begin(t, g.Conceal(play.Code).String())
			if twin.Code.String() != play.Code.String() {
				t.Fatalf("the full code %s became %s", play.Code, twin.Code)
			}
			random := game.NewRandom(rapid.Uint64().Draw(t, "moves"))
			tried := map[game.Move]bool{
				"":        true,
				"zz99":    true,
				"a0":      true,
				"-1":      true,
				"\xff":    true,
				game.Pass: true,
				game.Tick: true,
			}
			for play.Current().Result() == game.Playing && play.Place() < 120 {
				checkRefusals(t, play.Current(), tried)
				moves := play.Current().Moves()
				move := moves[random.Below(len(moves))]
				checkMove(t, play, move)
				if err := twin.Play(game.Move(strings.ToUpper(string(move)))); err != nil {
					t.Fatalf("%s in capitals: %v", move, err)
				}
				requireSame(t, "the full code's game", twin.Current(), play.Current())
			}
			checkRefusals(t, play.Current(), tried)
		})
	})
}

// checkRefusals tries every move seen so far: exactly the listed ones must be accepted.
func checkRefusals(t *rapid.T, state game.State, tried map[game.Move]bool) {
	moves := state.Moves()
	over := state.Result() != game.Playing
	if over != (len(moves) == 0) || over != (state.Turn() == game.Nobody) {
		t.Fatalf("inconsistent: %+v", describe(state))
	}
	count, _ := state.Perft(t.Context(), 1)
	distinct := slices.Compact(slices.Sorted(slices.Values(moves)))
	if len(distinct) != int(count) {
		t.Fatalf("perft 1 is %d, but the moves are %v", count, moves)
	}
	for _, move := range moves {
		tried[move] = true
	}
	for move := range tried {
		_, err := state.Play(move)
		accepted := err == nil
		if accepted != slices.Contains(moves, move) {
			t.Fatalf("%q on %s: %v, though the moves are %v", move, state.Board(), err, moves)
		}
		if !accepted {
			requireSayable(t, err)
		}
	}
}

// checkMove plays a move, and sees that it leaves the old state alone and that undo restores it.
func checkMove(t *rapid.T, play *game.Playthrough, move game.Move) {
	before := play.Current()
	description := describe(before)
	err := play.Play(move)
	if err != nil || play.Current().Last() != move {
		t.Fatalf("%s: %v, and the last move is %s", move, err, play.Current().Last())
	}
	if !reflect.DeepEqual(describe(before), description) {
		t.Fatalf("%s changed the state that it was played from", move)
	}
	if err := play.Undo(); err != nil {
		requireSayable(t, err)
		if play.Definition.Undo == game.UndoFreely {
			t.Fatalf("undo: %v", err)
		}
		return
	}
	requireSame(t, "after undo", play.Current(), before)
	play.Seek(play.Length())
}

func TestWrongValuesAreNamed(t *testing.T) {
	eachGame(t, func(t *testing.T, g *scene.Game) {
		wrong := map[game.Key][]string{"colour": {"red"}, game.Seed: {"-1", "x", "18446744073709551616"}}
		for _, o := range g.Options {
			wrong[o.Key] = []string{"?!"}
			if o.Kind == game.Number {
				wrong[o.Key] = []string{
					"",
					"x",
					strconv.Itoa(o.Min - 1),
					strconv.Itoa(o.Max + 1),
					"99999999999999999999",
				}
			}
		}
		for key, values := range wrong {
			for _, value := range values {
				_, err := catalog.Begin(game.Code{Game: g.ID}.With(key, value), nil)
				option, named := errors.AsType[*game.OptionError](err)
				if !named || option.Key != key {
					t.Fatalf("%s=%s: got %v", key, value, err)
				}
				requireSayable(t, err)
			}
		}
	})
}

func TestSamplesAreUnfinished(t *testing.T) {
	eachGame(t, func(t *testing.T, g *scene.Game) {
		first := catalog.Sample(g)
		second := catalog.Sample(g)
		requireSame(t, "the sample, twice", first.Current(), second.Current())
		if first.Current().Result() != game.Playing {
			t.Fatal("the sample is over")
		}
	})
}

func TestOnlyADealThatWasSpelledOutIsMarkedAsGiven(t *testing.T) {
	const open = " board=...../...../...../...../....."
	level := begin(t, "maze")
	dealt := []string{
		"slide seed=1",
		"hangman draw=3",
		"maze size=9",
		"maze level=Mine" + open,
		level.Definition.Conceal(level.Code).String(),
	}
	for _, code := range dealt {
		if begin(t, code).Help == game.GivenDeal {
			t.Errorf("%s is marked as given", code)
		}
	}
	given := []string{"slide board=1,2,3/4,5,6/7,0,8", "hangman word=a", "maze" + open, level.Settings.String() + open}
	for _, code := range given {
		if begin(t, code).Help != game.GivenDeal {
			t.Errorf("%s is not marked as given", code)
		}
	}
}
