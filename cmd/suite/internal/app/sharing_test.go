package app_test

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
	"parlour/game"
	"parlour/levels"
	"parlour/widget"
)

func TestACopiedCodeOpensElsewhereAndGivesNothingAway(t *testing.T) {
	for code, secret := range map[string]string{`hangman word="ice cream"`: "cream", "maze": "#", "slide": "\n"} {
		from, to := open(t, code), runIn(t, "", "")
		from.Press('c', widget.Control)
		shown := from.Clipboard + strings.Join(from.Texts(), " ")
		for field := range driver.All[*widget.TextField](from) {
			shown += field.Text()
		}
		if strings.Contains(strings.ToLower(shown), secret) {
			t.Errorf("%s is given away by %q", code, shown)
		}
		to.Clipboard = "`suite " + from.Clipboard + "`\n"
		to.Press('v', widget.Control)
		if got, want := to.App.Playing().Code.String(), from.App.Playing().Code.String(); got != want {
			t.Errorf("pasted %s, want %s", got, want)
		}
	}
}

const ownPicnic = "Our garden\n..o..\n.....\n.....\n.....\n....#\n"

func TestPasteReadsNoFile(t *testing.T) {
	d, path := open(t, "hanoi"), filepath.Join(t.TempDir(), "garden.txt")
	writeFile(t, path, ownPicnic)
	d.Clipboard = `picnic level="` + path + `"`
	d.ClickOn("Paste code")
	d.Press(widget.KeyEnter)
	if id := d.App.Playing().Definition.ID; id != "hanoi" || !driver.First[*widget.TextField](d).Invalid {
		t.Errorf("%s is open, and the screen says %q", id, d.Texts())
	}
}

func TestADroppedLevelPlaysAndStaysInThePicker(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "garden.txt")
	d := runIn(t, folder, "")
	writeFile(t, path, ownPicnic)
	writeFile(t, d.App.Store().Levels("picnic").Path("broken"), "..o..\n..x..\n.....\n.....\n.....\n")
	if err := d.App.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.Press(widget.KeyRight)
	d.Press(widget.KeyRight)
	requireText(t, d, "You won!")
	d.App.Close()

	d = runIn(t, folder, "picnic speed=calm")
	d.ClickOn("All levels and the editor…")
	requireText(t, d, "line 2, column 3")
	d.ClickOn("Our garden")
	requireBoard(t, d, "P.o../...../...../...../....#")
}

func TestABrokenLevelIsNotTakenForAWordList(t *testing.T) {
	d, path := runIn(t, "", ""), filepath.Join(t.TempDir(), "garden.txt")
	writeFile(t, path, strings.Replace(ownPicnic, "....#", "..x.#", 1))
	if d.App.OpenFile(path) == nil {
		t.Fatal("it opened")
	}
	requireText(t, d, "line 6, column 3")
}

func TestAWinOffersTheNextLevel(t *testing.T) {
	d := open(t, "maze")
	d.ClickOn("Show me")
	d.Wait(time.Minute)
	d.ClickOn("Next level")
	if got, want := d.App.Playing().Code.Values["level"], levels.BuiltIn(levels.Maze)[1].Name; got != want {
		t.Errorf("the level is %q, want %q", got, want)
	}
}

func TestNoWordComesAgainUntilItsListIsUsedUp(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "week 3.txt")
	writeFile(t, path, "apple\npear\nr2d2\nplum\nfig\nlime\n")
	d := runIn(t, folder, "")
	if err := d.App.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	requireText(t, d, "Line 3")
	dealt := map[string]bool{}
	for range 5 {
		dealt[d.App.Playing().Code.Values["word"]] = true
		d.App.Close()
		d = runIn(t, folder, "hangman")
		d.Press(widget.KeyF2)
	}
	if len(dealt) != 5 || !dealt["fig"] {
		t.Errorf("five games dealt %v", dealt)
	}
}

func TestADailyChallengeIsTickedOffAndShared(t *testing.T) {
	d, day := newDriver(t), time.Date(2026, 12, 25, 9, 0, 0, 0, time.UTC)
	d.Root.Advance(day)
	d.App.OpenLauncher()
	if third := daily.Challenges(day)[2].Game; third != "bridge" {
		t.Fatal(third)
	}
	for button := range driver.All[*widget.Button](d) {
		if button.Text == "Bridge Crossing" {
			d.Click(button.Bounds().Center())
			break
		}
	}
	d.ClickOn("Show me")
	d.Wait(time.Minute)
	if d.App.Playing().Current().Result() != game.Won {
		t.Fatal("it was not solved")
	}
	d.Press(widget.KeyLeft, widget.Alt)
	d.ClickOn("Copy result")
	if !strings.HasPrefix(d.Clipboard, "Parlour 2026-12-25 · Bridge Crossing: ") || !strings.HasSuffix(d.Clipboard, " minutes, with help") {
		t.Errorf("the result is %q", d.Clipboard)
	}
}

func TestAnOwnWordListCanBeRemoved(t *testing.T) {
	d, path := runIn(t, t.TempDir(), ""), filepath.Join(t.TempDir(), "fruit.txt")
	writeFile(t, path, "apple\npear\n")
	if err := d.App.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.ClickOn("Your word lists…")
	d.ClickOn("Remove")
	if left := d.App.Store().WordLists("en").Paths(); len(left) != 0 || shows(d, "Remove") {
		t.Errorf("%v are left, and the screen says %q", left, d.Texts())
	}
	d.ClickOn("Close")
	enter(d, "a", "p", "e", "l", "r")
	d.Wait(2 * time.Second)
	d.ClickOn("Play again")
	if play := d.App.Playing(); play.Length() != 0 || strings.Contains(play.Settings.String(), "fruit") || shows(d, "fruit") {
		t.Errorf("playing %v, and the screen says %q", play.Settings, d.Texts())
	}
}

func TestAGivenDealEarnsStarsButSetsNoBest(t *testing.T) {
	for _, pasted := range []bool{false, true} {
		const code = "hangman word=a"
		d := newDriver(t)
		if d.App.OpenLauncher(); pasted {
			d.Clipboard = code
			d.Press('v', widget.Control)
		} else if err := d.App.OpenCode(code); err != nil {
			t.Fatal(err)
		}
		enter(d, "a")
		requireText(t, d, "This deal was given")
		if record := d.App.Store().Profile("").RecordOf(d.App.Playing().Settings); record.Best.Unit != "" || record.Stars != 3 || record.Alone.Wins != 1 {
			t.Errorf("got %+v", record)
		}
	}
}

func TestTheFormNamesAListFromTheCommandLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fruit.txt")
	if err := os.WriteFile(path, []byte("apple\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := open(t, `hangman list="`+path+`"`)
	if lists := slices.Collect(driver.All[*widget.Selector](d))[1]; lists.Selected < 0 || lists.Choices[lists.Selected] != "fruit" {
		t.Errorf("choice %d of %q is shown", lists.Selected, lists.Choices)
	}
}

func TestTheLauncherTakesACodeByMouseAlone(t *testing.T) {
	d := runIn(t, "", "")
	d.Clipboard = "`suite hanoi discs=4`"
	d.ClickOn("Enter a game code (Ctrl+V)")
	d.ClickOn("Paste code")
	d.ClickOn("Play")
	requireBoard(t, d, "1111")
}

func TestAnotherBoardUnderAnOwnLevelsNameIsAGivenDeal(t *testing.T) {
	d := runIn(t, t.TempDir(), "")
	if _, err := d.App.Store().Levels("maze").Write("mine", []byte("mine\n.....\n.####\n.....\n####.\n.....\n")); err != nil {
		t.Fatal(err)
	}
	for board, want := range map[string]game.Help{"...../.####/...../####./.....": 0, "...../...../...../...../.....": game.GivenDeal} {
		path := filepath.Join(t.TempDir(), "sent.parlour")
		if err := savefile.Write(path, playtest.Begin(t, "maze level=mine board="+board, "")); err != nil {
			t.Fatal(err)
		}
		if err := d.App.OpenFile(path); err != nil || d.App.Playing().Help != want {
			t.Errorf("%s: help %v, %v", board, d.App.Playing().Help, err)
		}
	}
}

func TestAPastedSentenceIsRefusedForNamingNoGame(t *testing.T) {
	d := runIn(t, "", "")
	d.Clipboard = "Hello, how are you"
	d.Press('v', widget.Control)
	requireText(t, d, "There is no game called “hello,”")
}

func TestAnOwnWordListKeepsItsRecordsWhenTheDataFolderMoves(t *testing.T) {
	here, there, list := filepath.Join(t.TempDir(), "here"), filepath.Join(t.TempDir(), "there"), filepath.Join(t.TempDir(), "class3.txt")
	if err := os.WriteFile(list, []byte("ab\nba\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d := driver.New(here)
	if err := d.App.OpenFile(list); err != nil {
		t.Fatal(err)
	}
	enter(d, "a", "b")
	d.App.Close()
	if err := os.Rename(here, there); err != nil {
		t.Fatal(err)
	}
	d = runIn(t, there, "hangman")
	settings := d.App.Playing().Settings
	if settings.Values["list"] != "words/en/class3.txt" || d.App.Store().Profile("").RecordOf(settings).Alone.Wins != 1 {
		t.Errorf("playing %v, with the records %v", settings, d.App.Store().Profile("").Records())
	}
}

func TestUndoAndRedoInAFinishedFileEarnNothing(t *testing.T) {
	d, path := runIn(t, t.TempDir(), ""), filepath.Join(t.TempDir(), "sent.parlour")
	if err := savefile.Write(path, playtest.Begin(t, "hanoi discs=3", "12 13 23 12 31 32 12")); err != nil {
		t.Fatal(err)
	}
	if err := d.App.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.Press('z', widget.Control)
	d.Press('y', widget.Control)
	d.Wait(time.Second)
	requireBoard(t, d, "222")
	if records := d.App.Store().Profile("").Records(); len(records) != 0 {
		t.Errorf("got %v", records)
	}
}
