package escape

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
)

func TestALookTellsTheChasersTheMinesAndWhatIsBeside(t *testing.T) {
	sentences := look(arena.Start(t, definition, "size=11 mines=b1,f10").State)
	want := []string{
		"compass.onSquare Square=(f11) Width=(11) Height=(11)",
		"escape.look.chaser Square=(a1) Where=(look.and First=(compass.steps Count=(5) Way=(compass.west)) " +
			"Second=(compass.steps Count=(10) Way=(compass.south)))",
		"escape.look.chaser Square=(k1) Where=(look.and First=(compass.steps Count=(5) Way=(compass.east)) " +
			"Second=(compass.steps Count=(10) Way=(compass.south)))",
		"escape.look.mines Squares=(look.and First=(f10) Second=(b1))",
		"escape.look.mineBeside Ways=(compass.south)",
	}
	if fmt.Sprint(sentences) != fmt.Sprint(want) {
		t.Errorf("got %v", sentences)
	}
}

func TestAChasersEndIsToldOnce(t *testing.T) {
	state := arena.Start(t, definition, "size=11 mines=a2").State
	for _, turn := range []struct {
		move game.Move
		want []game.MessageID
	}{
		{"s", []game.MessageID{"escape.told.step"}},
		{game.Tick, []game.MessageID{"escape.told.blast", "escape.look.chaser"}},
		{game.Tick, []game.MessageID{"escape.look.chaser"}},
	} {
		next, err := state.Play(turn.move)
		if err != nil {
			t.Fatal(err)
		}
		var got []game.MessageID
		for _, sentence := range happened(state, next) {
			got = append(got, sentence.ID)
		}
		if !slices.Equal(got, turn.want) {
			t.Errorf("%s is told as %v, want %v", turn.move, got, turn.want)
		}
		state = next
	}
}

func TestALookAtASquareTellsWhatIsOnIt(t *testing.T) {
	state := arena.Start(t, definition, "size=11 mines=a2").State
	for place, want := range map[string]string{
		"f11":   "compass.you",
		"a2":    "escape.thing.mine",
		"5e10s": "escape.thing.chaser",
		"w":     "escape.thing.sand",
	} {
		got, err := lookAt(state, place)
		if err != nil || !strings.HasSuffix(got.Error(), "What=("+want+")") {
			t.Errorf("%s: got %v, %v", place, got, err)
		}
	}
}

func TestALossIsToldWithItsCause(t *testing.T) {
	for move, want := range map[game.Move]game.MessageID{"e": "escape.trodOnMine", game.Tick: "escape.caught"} {
		state := arena.Start(t, definition, "size=11 mines=k11").State
		var sentences []game.Message
		for state.Result() == game.Playing {
			next, _ := state.Play(move)
			sentences = happened(state, next)
			state = next
		}
		if sentences[len(sentences)-1].ID != want {
			t.Errorf("%s ends with %v", move, sentences)
		}
	}
}
