package push

import (
	"errors"
	"testing"

	"parlour/game"
)

func begin(options string) (game.Opening, error) {
	code, err := game.ParseCode("push " + options)
	if err != nil {
		return game.Opening{}, err
	}
	return Game.Begin(code, nil)
}

func played(t *testing.T, board string, moves ...game.Move) game.State {
	t.Helper()
	opening, err := begin("board=" + board)
	state := opening.State
	for i := 0; err == nil && i < len(moves); i++ {
		state, err = state.Play(moves[i])
	}
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func TestAGapStopsThePush(t *testing.T) {
	if got := played(t, "wb.b/..../wwwb/b...", "a4e").Board(); got != ".wbb/..../wwwb/b..." {
		t.Errorf("got %s", got)
	}
}

func TestPushingOffOnesLastPebbleLoses(t *testing.T) {
	if got := played(t, "www/.../bbb", "a3n", "a1s", "b3n", "b1n", "c3n").Result(); got != game.SecondWins {
		t.Errorf("got %s", got)
	}
}

func TestTheGameEndsAfterFiveRoundsARow(t *testing.T) {
	var moves []game.Move
	for range 10 {
		moves = append(moves, "a4s", "d1n", "a3n", "d2s")
	}
	const board = "wwww/..../..../bbbb"
	before := played(t, board, moves[:39]...).Result()
	after := played(t, board, moves...).Result()
	if before != game.Playing || after != game.Draw {
		t.Errorf("got %s and then %s", before, after)
	}
}

func TestWrongBoardsAreRefused(t *testing.T) {
	for board, want := range map[string]game.MessageID{
		"wb/bw": "push.notSquare", "www/bbb": "push.notSquare", "www/..../bbb": "push.notSquare",
		"www/.x./bbb": "push.unknownMark", "www/.w./bbb": "push.wrongCount", "ww./.../bb.": "push.wrongCount",
	} {
		var wrong *game.OptionError
		if _, err := begin("board=" + board); !errors.As(err, &wrong) || wrong.Cause.ID != want {
			t.Errorf("%s: got %v, want %s", board, err, want)
		}
	}
}

func TestTheBoardSetsTheSize(t *testing.T) {
	opening, err := begin("size=6 board=WWW/.../BBB")
	if err != nil || opening.Code.String() != "push board=www/.../bbb" || opening.Settings.String() != "push size=3" {
		t.Errorf("got %s and %s, %v", opening.Code, opening.Settings, err)
	}
}
