package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/widget"
)

// runIn starts the app on a data folder, with a code or else at the launcher.
func runIn(t *testing.T, folder, code string) *driver.Driver {
	t.Helper()
	d := driver.New(folder)
	d.App.ThinkingTime = 10 * time.Millisecond
	t.Cleanup(d.App.Close)
	if code == "" {
		d.App.OpenLauncher()
	} else if err := d.App.OpenCode(code); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	return d
}

const hanoiWin = "12132312313212"

func TestEscapeCostsNothing(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "hanoi discs=3")
	d.Type("1213")
	d.Press('z', widget.Control)
	if d.Press(widget.KeyEscape); !d.Closed {
		t.Fatal("Esc did not close the window")
	}
	d.App.Close()

	d = runIn(t, folder, "")
	d.Press(widget.KeyEnter)
	requireBoard(t, d, "211")
	d.Press('y', widget.Control)
	requireBoard(t, d, "231")
	d.App.Close()

	requireBoard(t, runIn(t, folder, "hanoi"), "231")
	requireBoard(t, runIn(t, folder, "hanoi discs=3"), "111")
}

func TestTheLastOptionsAreKept(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "hanoi discs=3")
	d.Type(hanoiWin)
	d.App.Close()
	requireBoard(t, runIn(t, folder, "hanoi"), "111")
}

func TestAGameOnTheClockResumesPaused(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "escape size=21 mines=a20")
	d.Press(widget.KeyRight)
	d.Wait(1200 * time.Millisecond)
	d.App.Close()
	d = runIn(t, folder, "escape")
	d.Wait(time.Minute)
	if requireText(t, d, "Paused"); d.App.Playing().Elapsed != 1200*time.Millisecond {
		t.Errorf("the clock stands at %v", d.App.Playing().Elapsed)
	}
}

func TestRecordsOnTheBanner(t *testing.T) {
	d := open(t, "hanoi discs=3")
	for _, round := range []struct{ keys, want string }{
		{"1332" + hanoiWin[2:], "A new record!"}, {hanoiWin, "A new record!"}, {"1332" + hanoiWin[2:], "Your record: 7 moves"},
	} {
		d.Type(round.keys)
		requireText(t, d, round.want)
		d.ClickOn("Play again")
		d.Wait(0)
	}
	d.Press(widget.KeyF3)
	d.Type(hanoiWin)
	requireText(t, d, "With help")
}

func TestThreeResultsInARowOfferAnotherOpponent(t *testing.T) {
	for winner, want := range map[game.Player]game.Strength{game.First: game.Medium, game.Second: game.Beginner} {
		d := newDriver(t)
		for round := range 3 {
			d.App.OpenGame(decided(t, winner))
			if offered := strings.Contains(strings.Join(d.Texts(), " "), "Next – "); offered != (round == 2) {
				t.Fatalf("after %d games the screen says %q", round+1, d.Texts())
			}
		}
		d.Press(widget.KeyEnter)
		if play := d.App.Playing(); play.Place() != 0 || play.Seats[1].Strength != want {
			t.Errorf("the next game has the seats %v", play.Seats)
		}
	}
}

// decided returns a finished game against easy.
func decided(t *testing.T, winner game.Player) *game.Playthrough {
	t.Helper()
	for random := game.NewRandom(1); ; {
		play, err := catalog.BeginText("fours size=3", nil)
		for err == nil && play.Current().Result() == game.Playing {
			moves := play.Current().Moves()
			err = play.Play(moves[random.Below(len(moves))])
		}
		if err != nil {
			t.Fatal(err)
		}
		if play.Seats[1] = (game.Seat{Computer: true, Strength: game.Easy}); play.Current().Result().Winner() == winner {
			return play
		}
	}
}

func TestAPanicKeepsTheGameAndDoesNotLockIt(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "hanoi discs=3")
	d.Type("12")
	if !d.App.Recover(errors.New("a test's panic")) {
		t.Fatal("the app gave up")
	}
	requireText(t, d, "Your game is saved")
	logs, _ := filepath.Glob(filepath.Join(folder, "*.log"))
	if len(logs) != 1 {
		t.Fatalf("the logs are %v", logs)
	}
	if text, _ := os.ReadFile(logs[0]); !strings.Contains(string(text), "a test's panic") {
		t.Errorf("the log says %q", text)
	}
	d.ClickOn("Close")
	d.ClickOn("Towers of Hanoi")
	requireBoard(t, d, "111")
	d.App.Store().Flush()
	if recent := d.App.Store().Profile("").Recent(); len(recent) != 1 || recent[0].Moves != 1 {
		t.Errorf("the recent games are %v", recent)
	}
	d.App.OpenLauncher()
	if first, second := d.App.Recover(errors.New("1")), d.App.Recover(errors.New("2")); !first || second {
		t.Errorf("two panics of the launcher were survived: %v, %v", first, second)
	}
}

func TestAWrongFileLeavesTheGameAlone(t *testing.T) {
	d, path := open(t, "hanoi discs=3"), filepath.Join(t.TempDir(), "cut.parlour")
	d.Type("12")
	writeFile(t, path, "Parlour saved game, version 1\ncode hanoi discs=3\n")
	if d.App.OpenFile(path) == nil {
		t.Fatal("it opened")
	}
	requireText(t, d, "cut.parlour")
	requireBoard(t, d, "211")
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func TestTappingOnDoesNotSkipTheBanner(t *testing.T) {
	d := open(t, "escape size=11 mines=a10 speed=calm")
	for range 40 {
		d.Press(widget.KeySpace)
		d.Wait(time.Second / 4)
	}
	requireText(t, d, "you lost")
	d.Wait(time.Second)
	if d.Press(widget.KeySpace); d.App.Playing().Place() != 0 {
		t.Error("the banner did not get the focus once the keys had rested")
	}
}

func TestAHintPutsDownThePieceInHand(t *testing.T) {
	d := open(t, "hanoi discs=3")
	d.Type("131")
	d.Press(widget.KeyF3)
	d.Wait(0)
	d.Type("32")
	requireBoard(t, d, "211")
}

func TestADamagedAutosaveIsNamedAndTheGameStillStarts(t *testing.T) {
	folder := t.TempDir()
	d := runIn(t, folder, "hanoi discs=3")
	d.Type("12")
	d.App.Close()
	saves, _ := filepath.Glob(filepath.Join(folder, "players", "guest", "unfinished", "*"))
	writeFile(t, saves[0], "Parlour saved game, version 1\ncode hanoi")
	d = runIn(t, folder, "hanoi")
	requireBoard(t, d, "111")
	if toasts := strings.Join(d.Root.Toasts(), " "); !strings.Contains(toasts, ".parlour") || !strings.Contains(toasts, "cut short") {
		t.Errorf("the notices are %q", toasts)
	}
}

func TestARenamedSaveIsNotTakenForAWordList(t *testing.T) {
	d, path := runIn(t, "", ""), filepath.Join(t.TempDir(), "hanoi.parlour.txt")
	if err := errors.Join(savefile.Write(path, playtest.Begin(t, "hanoi discs=3", "12")), d.App.OpenFile(path)); err != nil {
		t.Fatal(err)
	}
	requireBoard(t, d, "211")
}
