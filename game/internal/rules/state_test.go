package rules

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlour/game"
)

// pile is a toy puzzle: take one or two stones at a time, until none is left. A stuck player must pass first.
type pile struct {
	Solo
	stones int
	stuck  bool
}

var errTooFew = game.Verbatim("too few")

func (p *pile) Result() game.Result { return WonIf(p.stones == 0) }
func (p *pile) Board() string       { return strconv.Itoa(p.stones) }

func (p *pile) Moves(moves []Move) []Move {
	if p.stuck {
		return append(moves, Pass)
	}
	for taken := 1; taken <= min(2, p.stones); taken++ {
		moves = append(moves, Move(taken))
	}
	return moves
}

func (p *pile) Check(move Move) error {
	if int(move) > p.stones {
		return errTooFew
	}
	return nil
}

func (p *pile) Apply(move Move) {
	p.stuck = false
	if move.Real() {
		p.stones -= int(move)
	}
}

func (*pile) Parse(text string) (Move, bool) { return Move(len(text)), text == "i" || text == "ii" }
func (*pile) Format(move Move) string        { return strings.Repeat("i", int(move)) }

func play(t *testing.T, state game.State, move game.Move) game.State {
	t.Helper()
	next, err := state.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestPlayLeavesTheOldStateAlone(t *testing.T) {
	before := Start(pile{stones: 3})
	after := play(t, before, "II")
	if before.Board() != "3" || before.Last() != "" {
		t.Errorf("the start is now %s, after %q", before.Board(), before.Last())
	}
	if Of[pile](after).stones != 1 || after.Last() != "ii" || !slices.Equal(after.Moves(), []game.Move{"i"}) {
		t.Errorf("got %s after %q, with the moves %v", after.Board(), after.Last(), after.Moves())
	}
}

func TestAFinishedGameHasNoTurnAndNoMoves(t *testing.T) {
	won := Start(pile{stuck: true})
	if won.Result() != game.Won || won.Turn() != game.Nobody || len(won.Moves()) > 0 {
		t.Errorf("got %v, player %d, %v", won.Result(), won.Turn(), won.Moves())
	}
}

func TestEachRefusalHasItsReason(t *testing.T) {
	for _, c := range []struct {
		stones int
		move   game.Move
		want   error
	}{
		{1, "ii", errTooFew},
		{1, "iii", game.Say("move.unknown")},
		{1, game.Pass, game.Say("move.noPass")},
		{0, "i", game.Say("move.over")},
	} {
		if _, err := Start(pile{stones: c.stones}).Play(c.move); !errors.Is(err, c.want) {
			t.Errorf("%s from %d: got %v, want %v", c.move, c.stones, err, c.want)
		}
	}
}

func TestAPassIsReadAndWrittenForTheGame(t *testing.T) {
	stuck := Start(pile{stones: 1, stuck: true})
	if !slices.Equal(stuck.Moves(), []game.Move{game.Pass}) || play(t, stuck, "PASS").Last() != game.Pass {
		t.Errorf("the moves are %v", stuck.Moves())
	}
}

func TestPerftCountsOnlySequencesOfTheFullLength(t *testing.T) {
	for depth, want := range []uint64{1, 2, 4, 4, 1, 0} {
		got, err := Start(pile{stones: 4}).Perft(t.Context(), depth)
		if got != want || err != nil {
			t.Errorf("depth %d: got %d, %v; want %d", depth, got, err, want)
		}
	}
}

func TestPerftStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Start(pile{stones: 200}).Perft(ctx, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOfPanicsOnAnotherGamesState(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it did not panic")
		}
	}()
	Of[int](Start(pile{}))
}
