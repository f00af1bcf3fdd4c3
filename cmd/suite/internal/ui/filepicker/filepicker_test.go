package filepicker_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
	"parlour/widget/paint"
)

// pickingIn makes a folder with a few things in it the one that the picker starts in.
func pickingIn(t *testing.T, d *driver.Driver) string {
	folder := t.TempDir()
	if err := os.MkdirAll(filepath.Join(folder, "school", "empty"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Cut.PARLOUR", "notes.txt", ".hidden.parlour"} {
		screentest.WriteFile(t, filepath.Join(folder, name), "Parlour saved")
	}
	d.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	return folder
}

func TestSaveAsFollowsATypedFolder(t *testing.T) {
	d := screentest.Open(t, "hanoi")
	folder := t.TempDir()
	d.Press('s', widget.Control)
	location := driver.First[*widget.TextField](d)
	location.SetText(filepath.Join(folder, "nowhere"))
	d.ClickOn("Save")
	screentest.RequireText(t, d, "There is no such folder.")
	location.SetText(folder)
	d.ClickOn("Save")
	if _, err := savefile.Read(filepath.Join(folder, "Towers of Hanoi.parlour")); err != nil {
		t.Error(err)
	}
}

func TestAGameIsSavedInAFolderWithAnOddName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "j\xe1t\xe9k")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Skip("this system refuses the name:", err)
	}
	d := screentest.RunIn(t, t.TempDir(), "hanoi")
	d.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	d.Press('s', widget.Control)
	d.Wait(time.Second)
	d.Press(widget.KeyEnter)
	if files, err := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("the folder holds %v, %v", files, err)
	}
}

func TestOpeningAFileOffersEveryKindThatCanBePlayed(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	folder := t.TempDir()
	for _, name := range []string{"a.parlour", "b.txt", "c.CSV", "d.jpg"} {
		screentest.WriteFile(t, filepath.Join(folder, name), "")
	}
	d.Store().Profile("").ChangeSettings(func(s *store.Settings) { s.Folder = folder })
	d.Press('o', widget.Control)
	d.Wait(0)
	if count := driver.First[*widget.List](d).Count; count != 3 {
		t.Errorf("%d files are offered", count)
	}
}

func TestSavingAndOpeningAFileByMouse(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	pickingIn(t, d)
	d.Type("12")
	screentest.ChooseInMenu(d, "Save as… (Ctrl+S)")
	screentest.RequireRows(t, d, "school", "Cut.PARLOUR")
	screentest.ClickRow(d, 0)
	d.Click(screentest.ListOf(d).Bounds().At(0.5, 0).Add(paint.Pt(0, 20))) // the second of a double click
	d.ClickOn("Save")
	d.Type("13")
	screentest.ChooseInMenu(d, "Save as… (Ctrl+S)")
	d.ClickOn("Save")

	d.ClickOn("Back (Alt+Left)")
	d.ClickOn("Recent games")
	d.ClickOn("Open a file…")
	screentest.RequireRows(t, d, "empty", "Towers of Hanoi-2.parlour", "Towers of Hanoi.parlour")
	d.ClickOn("Up one folder (Backspace)")
	d.ClickOn("Open") // the folder that was left
	screentest.ClickRow(d, 2)
	d.ClickOn("Open")
	screentest.RequireBoard(t, d, "211")
}

func TestSavingAndOpeningAFileByKeyboard(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	folder := pickingIn(t, d)
	for _, move := range []string{"12", "13"} {
		d.Type(move)
		d.Press('s', widget.Control)
		screentest.Enter(d, "mäng")
	}
	screentest.RequireText(t, d, "There is already a file called mäng.parlour")
	if play, err := savefile.Read(filepath.Join(folder, "mäng.parlour")); err != nil || play.Place() != 1 {
		t.Fatal("the file was replaced unasked, or is missing:", err)
	}
	d.Press(widget.KeyLeft)
	screentest.Enter(d, "")
	d.Press('s', widget.Control)
	screentest.Enter(d, "nowhere/x")
	screentest.RequireText(t, d, "There is no such folder.")
	d.Press(widget.KeyLeft, widget.Alt)

	for _, first := range []string{"c", "m"} {
		d.App.ShowLauncher()
		screentest.PressNamed(t, d, "Recent games")
		screentest.PressNamed(t, d, "Open a file…")
		screentest.Enter(d, first)
		if first == "c" {
			screentest.RequireText(t, d, "the file is cut short")
		}
	}
	screentest.RequireBoard(t, d, "231")
}
