package sitting_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/daily"
	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

func TestNoWordComesAgainUntilItsListIsUsedUp(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(t.TempDir(), "week 3.txt")
	screentest.WriteFile(t, path, "apple\npear\nr2d2\nplum\nfig\nlime\n")
	d := screentest.RunIn(t, folder, "")
	d.App.OpenFiles(path)
	screentest.RequireText(t, d, "Line 3")
	d.Press(widget.KeyEnter)
	dealt := map[string]bool{}
	for range 5 {
		dealt[d.Playing().Code.Values["word"]] = true
		d.App.Close()
		d = screentest.RunIn(t, folder, "hangman")
		d.Press(widget.KeyF2)
	}
	if len(dealt) != 5 || !dealt["fig"] {
		t.Errorf("five games dealt %v", dealt)
	}
}

func TestADailyChallengeIsTickedOffAndShared(t *testing.T) {
	d := screentest.New(t)
	day := time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)
	d.Root.Advance(day)
	d.App.ShowLauncher()
	if third := daily.Challenges(day)[2].Game; third != "bridge" {
		t.Fatal(third)
	}
	for button := range driver.All[*widget.Button](d) {
		if button.Text == "Bridge Crossing" {
			d.Click(button.Bounds().Center())
			break
		}
	}
	followHints(t, d)
	if d.Playing().Current().Result() != game.Won {
		t.Fatal("it was not solved")
	}
	d.Press(widget.KeyLeft, widget.Alt)
	d.ClickOn("Copy result")
	if !strings.HasPrefix(d.Clipboard, "Parlour 2026-12-25 · Bridge Crossing: ") ||
		!strings.HasSuffix(d.Clipboard, " minutes, with help") {
		t.Errorf("the result is %q", d.Clipboard)
	}
}

func TestAGivenDealEarnsStarsButSetsNoBest(t *testing.T) {
	for _, pasted := range []bool{false, true} {
		const code = "hangman word=a"
		d := screentest.New(t)
		d.App.ShowLauncher()
		if pasted {
			d.Clipboard = code
			d.Press('v', widget.Control)
		} else if err := d.OpenCode(code); err != nil {
			t.Fatal(err)
		}
		screentest.Enter(d, "a")
		screentest.RequireText(t, d, "This deal was given")
		if record := d.App.Sitting.Records().For(d.Playing().Settings); record.Best.Unit != "" || record.Stars != 3 ||
			record.Alone.Wins != 1 {
			t.Errorf("got %+v", record)
		}
	}
}

func TestTheFormNamesAListFromTheCommandLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fruit.txt")
	if err := os.WriteFile(path, []byte("apple\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := screentest.Open(t, `hangman list="`+path+`"`)
	if lists := slices.Collect(driver.All[*widget.Selector](d))[1]; lists.Selected < 0 ||
		lists.Choices[lists.Selected] != "fruit" {
		t.Errorf("choice %d of %q is shown", lists.Selected, lists.Choices)
	}
}

func TestUndoAndRedoInAFinishedFileEarnNothing(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	path := filepath.Join(t.TempDir(), "sent.parlour")
	if err := savefile.Write(path, playtest.Begin(t, "hanoi discs=3", "12 13 23 12 31 32 12")); err != nil {
		t.Fatal(err)
	}
	if err := d.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.Press('z', widget.Control)
	d.Press('y', widget.Control)
	d.Wait(time.Second)
	screentest.RequireBoard(t, d, "222")
	if records := d.App.Sitting.Records().All(); len(records) != 0 {
		t.Errorf("got %v", records)
	}
}
