package preview_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

const maze = "00010\n01010\n01000\n01110\n00010\n"

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	screentest.WriteFile(t, path, text)
	return path
}

func requireStored(t *testing.T, paths []string, want ...string) {
	t.Helper()
	var texts []string
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	if !slices.Equal(texts, want) {
		t.Errorf("the library holds %q, want %q", texts, want)
	}
}

// selectorsOf returns the dialog's selectors that offer a choice.
func selectorsOf(d *driver.Driver, choice string) []*widget.Selector {
	lacks := func(s *widget.Selector) bool { return !slices.Contains(s.Choices, choice) }
	return slices.DeleteFunc(slices.Collect(driver.All[*widget.Selector](d)), lacks)
}

func TestAListIsAddedOnlyOnceItIsAccepted(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	path := written(t, "river.csv", "Word,Hint\notter,swims on its back\nr2d2,beeps\n")
	d.App.OpenFiles(path)
	screentest.RequireText(t, d, "Line 3: “r2d2” is left out")
	d.ClickOn("Cancel")
	requireStored(t, d.Store().WordLists("en").Paths())

	d.App.OpenFiles(path)
	d.Press(widget.KeyEnter)
	requireStored(t, d.Store().WordLists("en").Paths(), "; Parlour word list 2\notter: swims on its back\n")
	if clue := d.Playing().Code.Values["clue"]; clue != "swims on its back" {
		t.Errorf("the clue is %q", clue)
	}

	d.App.OpenFiles(path)
	if screentest.Shows(d, "Add and play") || len(d.Store().WordLists("en").Paths()) != 1 {
		t.Errorf("the second time, the screen says %q", d.Texts())
	}
}

func TestTheRolesOfColumnsAreChosenByKeys(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	d.App.OpenFiles(written(t, "pairs.txt", "dog;koer\ncat;kass\n"))
	roles := selectorsOf(d, "Clue")
	roles[0].Focus()
	d.Press(widget.KeyRight)
	d.Press(widget.KeyEnter)
	screentest.RequireText(t, d, "There is no word in it")
	roles[1].Focus()
	d.Press(widget.KeyLeft)
	d.Press(widget.KeyEnter)
	requireStored(t, d.Store().WordLists("en").Paths(), "; Parlour word list 2\nkoer: dog\nkass: cat\n")
}

func TestTheWallOfAMazeCanBeChosen(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	d.App.OpenFiles(written(t, "maze.txt", maze))
	selectorsOf(d, "0")[0].Focus()
	d.Press(widget.KeyRight)
	screentest.RequireText(t, d, "No way leads")
	d.Press(widget.KeyLeft)
	d.Press(widget.KeyEnter)
	requireStored(t, d.Store().Levels("maze").Paths(), strings.NewReplacer("0", ".", "1", "#").Replace(maze))
}

func TestEveryFileOfADropIsTakenOrNamed(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	d.App.OpenFiles(written(t, "marks.csv", "4,5\n3,5\n"), written(t, "a.txt", "cat\n"),
		written(t, "b.txt", "dog\n"), written(t, "maze.txt", maze))
	screentest.RequireText(t, d, "File 2 of 4")
	d.ClickOn("Skip this file")
	d.Press(widget.KeyEnter)
	d.Press(widget.KeyEnter)
	screentest.RequireText(t, d, "marks.csv: it seems to be a table of numbers")
	if notices := d.Root.Toasts(); !strings.Contains(strings.Join(notices, " "), "2 of 4") {
		t.Errorf("the notices are %q", notices)
	}
	requireStored(t, d.Store().WordLists("en").Paths(), "; Parlour word list 2\ndog\n")
	if d.Playing().Code.Game != "maze" {
		t.Errorf("playing %v", d.Playing().Code)
	}
}

func TestTooManyFilesAreRefusedTogether(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	d.App.OpenFiles(slices.Repeat([]string{written(t, "a.txt", "cat\n")}, 101)...)
	screentest.RequireText(t, d, "At most 100 files")
}

func TestAListInTheDataFolderIsReadAsItAlwaysWas(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	path, err := d.Store().WordLists("en").Write("old", []byte("merry go round\notter: swims\n"))
	if err != nil {
		t.Fatal(err)
	}
	d.App.OpenFiles(path)
	if word := d.Playing().Code.Values["word"]; word != "merry go round" {
		t.Errorf("the word is %q", word)
	}
}

func TestAListOnTheCommandLineNamesWhatItLeavesOut(t *testing.T) {
	path := written(t, "river.txt", "otter - swims\nr2d2 - beeps\n")
	d := screentest.RunIn(t, t.TempDir(), `hangman list="`+path+`"`)
	screentest.RequireText(t, d, "Line 2: “r2d2” is left out")
	if word := d.Playing().Code.Values["word"]; word != "otter" {
		t.Errorf("the word is %q", word)
	}
}
