package rubik

import (
	"errors"
	"testing"

	"parlour/game"
)

func begin(board string) (game.Opening, error) {
	return Game.Begin(game.Code{Game: Game.ID}.With("board", board), nil)
}

func TestWrongBoardsAreRefused(t *testing.T) {
	for board, want := range map[string]game.MessageID{
		"":            "rubik.boardShape",
		"1":           "rubik.boardShape",
		"121/21":      "rubik.boardShape",
		"12/22":       "rubik.boardColors",
		"13/31":       "rubik.boardColors",
		"01/10":       "rubik.boardColors",
		"22/11":       "rubik.boardSolved",
		"312/312/312": "rubik.boardSolved",
	} {
		_, err := begin(board)
		if wrong := (*game.OptionError)(nil); !errors.As(err, &wrong) || wrong.Cause.ID != want {
			t.Errorf("%q: got %v, want %s", board, err, want)
		}
	}
}

func TestABoardSetsTheSize(t *testing.T) {
	opening, err := begin("12/21")
	if err != nil || opening.Code.String() != "rubik board=12/21" || opening.Settings.String() != "rubik size=2" {
		t.Fatalf("got %s and %s, %v", opening.Code, opening.Settings, err)
	}
}

func TestASeedDealsTheSameForGood(t *testing.T) {
	if p := deal(4, game.NewRandom(42)); p.Board() != "2113/2431/3143/4422" {
		t.Fatal(p.Board())
	}
}

func TestDealsAreNeverSolved(t *testing.T) {
	for seed := range uint64(100) {
		if p := deal(2, game.NewRandom(seed)); p.Board() != "12/21" && p.Board() != "21/12" {
			t.Fatalf("seed %d dealt %s", seed, p.Board())
		}
	}
}

func TestLinesWrapRound(t *testing.T) {
	opening, _ := begin("123/231/312")
	for move, want := range map[game.Move]string{
		"1e": "123/231/231", "3w": "231/231/312", "an": "223/331/112", "cs": "122/233/311",
	} {
		if state, err := opening.State.Play(move); err != nil || state.Board() != want {
			t.Errorf("%s: got %v, %v; want %s", move, state, err, want)
		}
	}
	for _, move := range []game.Move{"1n", "ae", "4e", "dn", "0w", "1ee"} {
		if _, err := opening.State.Play(move); err == nil {
			t.Errorf("%s was played", move)
		}
	}
}
