package editor_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/screen/editor"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

func clickSquare(d *driver.Driver, x, y int) {
	d.Wait(time.Second / 3)
	d.Click(driver.First[*editor.Board](d).Area(image.Pt(x, y)).Center())
}

func saveLevelAs(d *driver.Driver, name string) {
	driver.First[*widget.TextField](d).Focus()
	d.Press('a', widget.Control)
	d.Type(name)
	d.ClickOn("Save")
}

// tabTo presses Tab until an element of type E has the focus.
func tabTo[E widget.Element](t *testing.T, d *driver.Driver) {
	t.Helper()
	for range 30 {
		d.Press(widget.KeyTab)
		if _, found := d.Root.FocusedElement().(E); found {
			return
		}
	}
	t.Fatalf("Tab never reaches a %T", new(E))
}

func requireVerdict(t *testing.T, d *driver.Driver, part string) {
	t.Helper()
	d.Wait(time.Second)
	screentest.RequireText(t, d, part)
}

// requireLevelFiles checks what the files of a game's own levels hold, in the order of their names.
func requireLevelFiles(t *testing.T, d *driver.Driver, id game.ID, want ...string) {
	t.Helper()
	var got []string
	for _, path := range d.Store().Levels(id).Paths() {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, string(data))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the files hold %q, want %q", got, want)
	}
}

func TestAPicnicLevelByMouseAloneIsSavedTriedAndShared(t *testing.T) {
	d := screentest.OpenEditor(t, t.TempDir(), "picnic")
	for range 4 {
		d.Wait(time.Second / 3)
		d.Click(driver.First[*widget.Spinner](d).Children()[0].Base().Bounds().Center())
	}
	requireVerdict(t, d, "The level has no basket")
	d.ClickOn("Basket (2)")
	clickSquare(d, 1, 0)
	d.ClickOn("Ranger (3)")
	clickSquare(d, 1, 1)
	d.ClickOn("Try it")
	if d.Playing() != nil || *driver.First[*editor.Board](d).Fault != image.Pt(1, 1) {
		t.Fatal("a level with a ranger beside the start should be refused, and he marked")
	}
	d.ClickOn("Undo (Ctrl+Z)")
	clickSquare(d, 3, 3)
	clickSquare(d, 3, 3)
	requireVerdict(t, d, "can be won in 1 step.")
	d.ClickOn("Save")
	requireLevelFiles(t, d, "picnic", "My level\n.o...\n.....\n.....\n...v.\n.....\n")

	d.ClickOn("Try it")
	d.ClickOn("Restart this game")
	d.Press(widget.KeyRight)
	screentest.ChooseInMenu(d, "Copy the game code (Ctrl+C)")
	screentest.RequireText(t, d, "You won!")
	friend := screentest.New(t)
	if err := friend.OpenCode(d.Clipboard); err != nil {
		t.Fatal(err)
	}
	screentest.RequireBoard(t, friend, "Po.../...../...../...v./.....")
	if profile := d.Store().Profile(""); len(profile.RecordBook().Records)+len(profile.Recent()) > 0 {
		t.Error("a trial should leave no record and no saved game")
	}
	d.ClickOn("Back to the editor")
	screentest.RequireText(t, d, "Saved")
	d.ClickOn("Undo (Ctrl+Z)")
	d.ClickOn("Save")
	requireLevelFiles(t, d, "picnic", "My level\n.o...\n.....\n.....\n...>.\n.....\n")
}

func TestAMazeByKeysAloneSurvivesEsc(t *testing.T) {
	folder := t.TempDir()
	d := screentest.OpenEditor(t, folder, "maze")
	tabTo[*widget.Spinner](t, d)
	d.Type("5")
	tabTo[*widget.Spinner](t, d)
	d.Type("5")
	tabTo[*widget.TextField](t, d)
	d.Press('a', widget.Control)
	d.Type("; walled")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyUp)
	d.Press(widget.KeyEnd, widget.Shift)
	requireVerdict(t, d, "Walls cut the exit off")
	d.Press(widget.KeyEscape)
	d.App.Close()

	d = screentest.OpenEditor(t, folder, "maze")
	d.Press(widget.KeyUp)
	d.Press(widget.KeySpace)
	requireVerdict(t, d, "can be won in 8 steps")
	d.Press('s', widget.Control)
	screentest.RequireText(t, d, "A name has at most 60 characters")
	d.Press(widget.KeyHome)
	d.Press(widget.KeyDelete)
	d.Press('s', widget.Control)
	requireLevelFiles(t, d, "maze", "walled\n.....\n.....\n.....\n.####\n.....\n")
	d.Press(widget.KeyF2)
	if d.Playing().Code.Values["level"] != "walled" {
		t.Errorf("the trial is of %s", d.Playing().Code)
	}
	d.Press(widget.KeyLeft, widget.Alt)
	requireVerdict(t, d, "can be won in 8 steps")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "All levels and the editor")
}

func TestTheEditorMendsFilesAndReplacesNoneUnasked(t *testing.T) {
	const faulty, grid = "Ragged\n.....\n....\n.....\n", "\n.....\n.....\n.....\n.....\n.....\n"
	folder := t.TempDir()
	own := filepath.Join(folder, "levels", "maze")
	if err := os.MkdirAll(own, 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"a.txt": faulty, "b.csv": "Hall\n.....\n.....\n.....\n.....\n#....\n"} {
		if err := os.WriteFile(filepath.Join(own, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	d := screentest.OpenEditor(t, folder, "maze")
	d.Press('o', widget.Control)
	for range 3 { // by the levels' names, Ragged comes after Hall
		d.Press(widget.KeyDown)
	}
	screentest.RequireText(t, d, "Line 3, column 5")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyUp)
	d.Press(widget.KeyEnter)
	requireVerdict(t, d, "The start is blocked")
	clickSquare(d, 0, 4)
	d.ClickOn("Save")
	requireLevelFiles(t, d, "maze", "Hall"+grid, faulty)
	saveLevelAs(d, "first light")
	screentest.RequireText(t, d, "A built-in level has that name")
	saveLevelAs(d, "a")
	d.ClickOn("Keep both")
	requireLevelFiles(t, d, "maze", "Hall"+grid, "a 2"+grid, faulty)
	saveLevelAs(d, "a")
	d.ClickOn("Replace it")
	requireLevelFiles(t, d, "maze", "Hall"+grid, "a 2"+grid, "a"+grid)
}

func TestTheEditorKnowsARangerWhoCannotBePassed(t *testing.T) {
	d := screentest.New(t)
	d.Store().Profile("").SetDraft("picnic", "....o/###v#/#####/#####/#####\nGuarded")
	d.App.Sitting.ThinkingTime = time.Minute
	d.App.ShowEditor("picnic")
	requireVerdict(t, d, "cannot be won")
}

// BenchmarkEditorStroke is one square painted, judged, kept and drawn, with all of a busy 101×101 forest in view.
func BenchmarkEditorStroke(b *testing.B) {
	const size = 101
	random := game.NewRandom(1)
	rows := make([]string, size)
	for y := range rows {
		for range size {
			rows[y] += string("####o>..................................."[random.Below(40)])
		}
	}
	d := driver.New("")
	defer d.App.Close()
	d.Store().Profile("").SetDraft("picnic", strings.Join(rows, "/"))
	d.App.ShowEditor("picnic")
	for b.Loop() {
		d.Press(widget.KeySpace)
		d.Frame()
	}
}

func TestANameInOtherCapitalsIsTheSameLevel(t *testing.T) {
	d := screentest.OpenEditor(t, t.TempDir(), "maze")
	saveLevelAs(d, "my cave")
	saveLevelAs(d, "My Cave")
	requireLevelFiles(t, d, "maze", "My Cave\n"+strings.Repeat(".........\n", 9))
}

func TestANewGameInATrialIsAnotherTrial(t *testing.T) {
	d := screentest.OpenEditor(t, t.TempDir(), "maze")
	saveLevelAs(d, "Cave")
	clickSquare(d, 1, 1)
	d.Press(widget.KeyF2)
	first := d.Playing()
	d.Press(widget.KeyUp)
	d.Press(widget.KeyF2)
	if kept := d.Store().Profile("").Recent(); first.Length() == 0 || len(kept) != 0 {
		t.Errorf("after %d moves, the recent games are %v", first.Length(), kept)
	}
	if again := d.Playing(); again == first || again.Code.String() != first.Code.String() {
		t.Errorf("%v is followed by %v", first.Code, again.Code)
	}
	d.Wait(0)
	screentest.RequireText(t, d, "Back to the editor")
}

func TestStartingFromAnotherLevelSetsUnsavedWorkAside(t *testing.T) {
	folder := t.TempDir()
	d := screentest.OpenEditor(t, folder, "maze")
	clickSquare(d, 1, 0)
	for range 2 { // a random level that nobody has touched is no work
		d.Press('o', widget.Control)
		d.Press(widget.KeyDown)
		d.Press(widget.KeyEnter)
	}
	aside, _ := filepath.Glob(filepath.Join(folder, "set-aside", "*"))
	if len(aside) != 1 {
		t.Fatalf("set aside: %v", aside)
	}
	if err := d.OpenFile(aside[0]); err != nil ||
		d.Playing().Code.String() != "maze board=.#......."+strings.Repeat("/.........", 8)+` level="My level"` {
		t.Errorf("it opens as %v, %v", d.Playing(), err)
	}
}

func TestTheEditorDoesNotShowAMazeThatIsBeingPlayed(t *testing.T) {
	d := screentest.Open(t, "maze")
	d.App.ShowEditor("maze")
	d.Press('o', widget.Control)
	d.Press(widget.KeyDown)
	d.Press(widget.KeyDown)
	screentest.RequireText(t, d, "its map is hidden")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyLeft, widget.Alt)
	if d.Playing().Help&game.UsedHint == 0 {
		t.Error("the look at the map is not counted as help")
	}
}

func TestAnOblongMazeWithItsOwnEndsIsKeptSavedAndTried(t *testing.T) {
	folder := t.TempDir()
	d := screentest.OpenEditor(t, folder, "maze")
	tabTo[*widget.Spinner](t, d)
	d.Type("6")
	tabTo[*widget.Spinner](t, d)
	d.Type("5")
	d.ClickOn("Start (2)")
	clickSquare(d, 5, 0)
	requireVerdict(t, d, "The start and the exit are the same square")
	d.App.Close()

	d = screentest.OpenEditor(t, folder, "maze")
	d.ClickOn("Exit (3)")
	clickSquare(d, 3, 1)
	requireVerdict(t, d, "can be won in 3 steps")
	d.ClickOn("Save")
	requireLevelFiles(t, d, "maze", "My level\n.....S\n...E..\n......\n......\n......\n")
	d.App.Close()

	d = screentest.OpenEditor(t, folder, "maze")
	screentest.RequireText(t, d, "Saved")
	d.ClickOn("Try it")
	screentest.RequireText(t, d, "Find the exit.")
	d.Press(widget.KeyLeft)
	d.Press(widget.KeyDown)
	d.Press(widget.KeyLeft)
	d.Wait(time.Second)
	screentest.RequireText(t, d, "You won!")
}
