package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// afterThreeGames has an unfinished game, a finished one and an older unfinished one.
func afterThreeGames(t *testing.T) *driver.Driver {
	d := newDriver(t)
	for _, moves := range []string{"13", "12 13 23 12 31 32 12", "12 13"} {
		d.App.OpenGame(playtest.Begin(t, "hanoi discs=3", moves))
		d.Wait(0)
	}
	d.App.OpenLauncher()
	return d
}

func listOf(d *driver.Driver) *widget.List { return driver.First[*widget.List](d) }

func clickRow(d *driver.Driver, index int) {
	d.Wait(time.Second / 2)
	area := listOf(d).Bounds()
	d.Click(paint.Pt(area.Center().X, area.Y+20+32*float64(index)))
}

func requireRows(t *testing.T, d *driver.Driver, want ...string) {
	t.Helper()
	var got []string
	for list := listOf(d); len(got) < list.Count; {
		got = append(got, list.Row(len(got)).Text)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the list has %q, want %q", got, want)
	}
}

func TestRecentGamesByMouse(t *testing.T) {
	d := afterThreeGames(t)
	d.ClickOn("Recent games")
	d.ClickOn("Remove")
	d.ClickOn("Remove")
	requireText(t, d, "Won · 7 moves")
	d.ClickOn("Review")
	requireText(t, d, "Try again from here")
	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	requireRows(t, d, "Towers of Hanoi", "Towers of Hanoi")
	clickRow(d, 1)
	requireText(t, d, "Unfinished · 1 move")
	d.ClickOn("Resume")
	requireBoard(t, d, "311")
}

func TestRecentGamesByKeyboard(t *testing.T) {
	d := afterThreeGames(t)
	pressNamed(t, d, "Recent games")
	for _, key := range []widget.Key{widget.KeyDown, widget.KeyDelete, widget.KeyLeft, widget.KeyEnter, widget.KeyEnter} {
		d.Frame()
		d.Press(key)
	}
	requireBoard(t, d, "311")
	d.Press(widget.KeyLeft, widget.Alt)
	pressNamed(t, d, "Recent games")
	for range 2 {
		d.Press(widget.KeyDelete)
		d.Press(widget.KeyLeft)
		d.Press(widget.KeyEnter)
	}
	pressNamed(t, d, "Recent games")
	requireText(t, d, "There is none yet")
}

func TestReviewingAnUnfinishedGameIsHelp(t *testing.T) {
	d := afterThreeGames(t)
	d.ClickOn("Recent games")
	d.ClickOn("Review")
	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	requireText(t, d, "with help")
}

func TestDatesAreAsBriefAsTheDayAllows(t *testing.T) {
	d := afterThreeGames(t)
	played := d.App.Store().Profile("").Recent()[0].Played.In(d.Root.Now().Location())
	d.ClickOn("Recent games")
	for days, want := range []string{played.Format("Today, 15:04"), played.Format("Yesterday, 15:04"), 400: played.Format("2 Jan 2006")} {
		if want == "" {
			continue
		}
		if d.Root.Advance(played.AddDate(0, 0, days)); listOf(d).Row(0).Detail != want {
			t.Errorf("after %d days: got %q, want %q", days, listOf(d).Row(0).Detail, want)
		}
	}
}

func TestTheScreenOfRecords(t *testing.T) {
	d := afterThreeGames(t)
	won := playtest.Begin(t, "breakthrough size=6", "a2a3 f5f4 a3a4 f4f3 a4b5 e5e4 b5a6")
	won.Seats[1] = game.Seat{Computer: true, Strength: game.Medium}
	d.App.OpenGame(won)
	d.App.OpenLauncher()
	pressNamed(t, d, "Records")
	const want = "Records|Guest|Stars: 5 of 60|Towers of Hanoi|Discs: 3|1 win|7 moves|Breakthrough|Size: 6|Computer: medium · 1 win|Close"
	if got := strings.Join(d.Texts(), "|"); got != want {
		t.Errorf("got %s", got)
	}
}

// pickingIn makes a folder with a few things in it the one that the picker starts in.
func pickingIn(t *testing.T, d *driver.Driver) string {
	folder := t.TempDir()
	if err := os.MkdirAll(filepath.Join(folder, "school", "empty"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Cut.PARLOUR", "notes.txt", ".hidden.parlour"} {
		writeFile(t, filepath.Join(folder, name), "Parlour saved")
	}
	d.App.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	return folder
}

func TestSavingAndOpeningAFileByMouse(t *testing.T) {
	d := open(t, "hanoi discs=3")
	pickingIn(t, d)
	d.Type("12")
	d.ClickOn("Save as… (Ctrl+S)")
	requireRows(t, d, "school", "Cut.PARLOUR")
	clickRow(d, 0)
	d.Click(listOf(d).Bounds().At(0.5, 0).Add(paint.Pt(0, 20))) // the second of a double click
	d.ClickOn("Save")
	d.Type("13")
	d.ClickOn("Save as… (Ctrl+S)")
	d.ClickOn("Save")

	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	d.ClickOn("Open a file…")
	requireRows(t, d, "empty", "Towers of Hanoi-2.parlour", "Towers of Hanoi.parlour")
	d.ClickOn("Up one folder (Backspace)")
	d.ClickOn("Open") // the folder that was left
	clickRow(d, 2)
	d.ClickOn("Open")
	requireBoard(t, d, "211")
}

func TestSavingAndOpeningAFileByKeyboard(t *testing.T) {
	d := open(t, "hanoi discs=3")
	folder := pickingIn(t, d)
	for _, move := range []string{"12", "13"} {
		d.Type(move)
		d.Press('s', widget.Control)
		enter(d, "mäng")
	}
	requireText(t, d, "There is already a file called mäng.parlour")
	if play, err := savefile.Read(filepath.Join(folder, "mäng.parlour")); err != nil || play.Place() != 1 {
		t.Fatal("the file was replaced unasked, or is missing:", err)
	}
	d.Press(widget.KeyLeft)
	enter(d, "")
	d.Press('s', widget.Control)
	enter(d, "nowhere/x")
	requireText(t, d, "There is no such folder.")
	d.Press(widget.KeyLeft, widget.Alt)

	for _, first := range []string{"c", "m"} {
		d.App.OpenLauncher()
		pressNamed(t, d, "Recent games")
		pressNamed(t, d, "Open a file…")
		if enter(d, first); first == "c" {
			requireText(t, d, "the file is cut short")
		}
	}
	requireBoard(t, d, "231")
}

func TestAGameGivenUpComesBackToItsCardByPlayAndNotByReview(t *testing.T) {
	for button, want := range map[string]string{"Review": "321", "Resume": "211"} {
		d := runIn(t, t.TempDir(), "hanoi discs=3")
		d.Type("12")
		d.Press(widget.KeyF2)
		d.Type("1312")
		d.App.OpenLauncher()
		d.ClickOn("Recent games")
		d.Press(widget.KeyDown)
		d.ClickOn(button)
		if err := d.App.OpenCode("hanoi"); err != nil {
			t.Fatal(err)
		}
		requireBoard(t, d, want)
	}
}
