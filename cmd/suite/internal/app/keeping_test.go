package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestEscapeCostsNothing(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi discs=3")
	d.Type("1213")
	d.Press('z', widget.Control)
	d.Press(widget.KeyEscape)
	if !d.Closed {
		t.Fatal("Esc did not close the window")
	}
	d.App.Close()

	d = screentest.RunIn(t, folder, "")
	d.Press(widget.KeyEnter)
	screentest.RequireBoard(t, d, "211")
	d.Press('y', widget.Control)
	screentest.RequireBoard(t, d, "231")
	d.App.Close()

	screentest.RequireBoard(t, screentest.RunIn(t, folder, "hanoi"), "231")
	screentest.RequireBoard(t, screentest.RunIn(t, folder, "hanoi discs=3"), "111")
}

func TestTheLastOptionsAreKept(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi discs=3")
	d.Type(screentest.HanoiWin)
	d.App.Close()
	screentest.RequireBoard(t, screentest.RunIn(t, folder, "hanoi"), "111")
}

func TestAGameOnTheClockResumesPaused(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "escape size=21 mines=a20")
	d.Press(widget.KeyRight)
	d.Wait(1200 * time.Millisecond)
	d.App.Close()
	d = screentest.RunIn(t, folder, "escape")
	d.Wait(time.Minute)
	screentest.RequireText(t, d, "Paused")
	if d.Playing().Elapsed != 1200*time.Millisecond {
		t.Errorf("the clock stands at %v", d.Playing().Elapsed)
	}
}

func TestAPanicKeepsTheGameAndDoesNotLockIt(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi discs=3")
	d.Type("12")
	if !d.App.Recover(errors.New("a test's panic")) {
		t.Fatal("the app gave up")
	}
	screentest.RequireText(t, d, "Your game is saved")
	logs, _ := filepath.Glob(filepath.Join(folder, "*.log"))
	if len(logs) != 1 {
		t.Fatalf("the logs are %v", logs)
	}
	if text, _ := os.ReadFile(logs[0]); !strings.Contains(string(text), "a test's panic") {
		t.Errorf("the log says %q", text)
	}
	d.ClickOn("Close")
	d.ClickOn("Towers of Hanoi")
	screentest.RequireBoard(t, d, "111")
	d.Store().Flush()
	if recent := d.Store().Profile("").Recent(); len(recent) != 1 || recent[0].Moves != 1 {
		t.Errorf("the recent games are %v", recent)
	}
	d.App.ShowLauncher()
	first := d.App.Recover(errors.New("1"))
	second := d.App.Recover(errors.New("2"))
	if !first || second {
		t.Errorf("two panics of the launcher were survived: %v, %v", first, second)
	}
}

func TestAWrongFileLeavesTheGameAlone(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	path := filepath.Join(t.TempDir(), "cut.parlour")
	d.Type("12")
	screentest.WriteFile(t, path, "Parlour saved game, version 1\ncode hanoi discs=3\n")
	if d.OpenFile(path) == nil {
		t.Fatal("it opened")
	}
	screentest.RequireText(t, d, "cut.parlour")
	screentest.RequireBoard(t, d, "211")
}

func TestADamagedAutosaveIsNamedAndTheGameStillStarts(t *testing.T) {
	folder := t.TempDir()
	d := screentest.RunIn(t, folder, "hanoi discs=3")
	d.Type("12")
	d.App.Close()
	saves, _ := filepath.Glob(filepath.Join(folder, "players", "guest", "unfinished", "*"))
	screentest.WriteFile(t, saves[0], "Parlour saved game, version 1\ncode hanoi")
	d = screentest.RunIn(t, folder, "hanoi")
	screentest.RequireBoard(t, d, "111")
	if toasts := strings.Join(d.Root.Toasts(), " "); !strings.Contains(toasts, ".parlour") ||
		!strings.Contains(toasts, "cut short") {
		t.Errorf("the notices are %q", toasts)
	}
}

func TestARenamedSaveIsNotTakenForAWordList(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	path := filepath.Join(t.TempDir(), "hanoi.parlour.txt")
	play := playtest.Begin(t, "hanoi discs=3", "12")
	if err := errors.Join(savefile.Write(path, play), d.OpenFile(path)); err != nil {
		t.Fatal(err)
	}
	screentest.RequireBoard(t, d, "211")
}
