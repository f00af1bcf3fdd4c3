package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/cli"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

// TestMain lets the test's own program stand in for Parlour.
func TestMain(m *testing.M) {
	if len(os.Args) == 2 && os.Args[1] == "engine" {
		os.Exit(cli.New(os.Stdin, os.Stdout, os.Stderr).Run(os.Args[1:]))
	}
	m.Run()
}

func TestAPairSharesItsOpeningAndIsScoredByTheRules(t *testing.T) {
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	board := table{ours: start(program, 1), rival: start(program, 0), code: "fours size=3"}
	defer board.ours.stop()
	defer board.rival.stop()
	games := []record{board.play(7, firstPlayer), board.play(7, secondPlayer)}
	if !slices.Equal(games[0].moves[:openingMoves], games[1].moves[:openingMoves]) {
		t.Errorf("the openings differ: %v", games)
	}
	for i, ourWin := range []game.Result{game.FirstWins, game.SecondWins} {
		result := playtest.Begin(t, games[i].code, strings.Join(games[i].moves, " ")).Result()
		if result == game.Playing || (games[i].points == win) != (result == ourWin) {
			t.Errorf("%+v ended in %s", games[i], result)
		}
	}
	if first := board.ours.usualProof(games); first > len(games[0].moves)/2 {
		t.Errorf("so small a board is proved only from move %d", first)
	}
}

func TestTheIntervalCountsPairs(t *testing.T) {
	var score tally
	score.add(win, win)
	score.add(win, loss)
	score.add(draw, draw)
	score.add(win, win)
	if got, want := score.String(), "75.0% ± 28.3 (won 5, drawn 2, lost 1)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
