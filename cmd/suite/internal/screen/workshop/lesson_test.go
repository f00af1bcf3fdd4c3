package workshop_test

import (
	"path/filepath"
	"strings"
	"testing"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/workbench"
	"parlour/widget"
)

const ownTask = "title: Two steps\n[world]\n#####\n#>  #\n#####\n[goal]\n#####\n#  >#\n#####\n"

func drop(d *driver.Driver, path string) {
	d.App.OpenFiles(path)
	d.Settle()
}

func pressEnter(d *driver.Driver) {
	d.Press(widget.KeyEnter)
	d.Settle()
}

// robotLesson has a teacher build a lesson of the course's first task and one of their own, and returns its file.
func robotLesson(t *testing.T) string {
	d := open(t, t.TempDir())
	screentest.ChooseInMenu(d, "Add to lesson")
	d.Settle()
	d.ClickOn("Close")
	own := filepath.Join(t.TempDir(), "own.txt")
	screentest.WriteFile(t, own, ownTask)
	drop(d, own)
	screentest.ChooseInMenu(d, "Add to lesson")
	d.Settle()
	d.Type("Robots")

	path := filepath.Join(t.TempDir(), "robots.lesson")
	if err := lesson.Write(path, classroom.Must(d.App.Sitting.LessonDraft())); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAPupilsProgramsAreKeptWithTheLessonAndCheckedForTheTeacher(t *testing.T) {
	path := robotLesson(t)
	home := t.TempDir()
	d := screentest.RunIn(t, home, "")
	drop(d, path)
	pressEnter(d)
	d.Type("step()")
	runToTheEnd(d)
	d.App.Close()

	d = screentest.RunIn(t, home, "")
	drop(d, path)
	screentest.RequireText(t, d, "Not won")
	pressEnter(d)
	requireArea(t, d, program, imports+"step()\n")
	d.App.EditProgram(walk)
	runToTheEnd(d)
	d.ClickOn("Next task")
	screentest.RequireText(t, d, "Task 2 of 2: Two steps")
	d.Type("for i in range(int(input())): step()")
	runToTheEnd(d)
	screentest.Enter(d, "2")
	runToTheEnd(d)
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "2 of 2 done")
	if stars := workbench.Stars(d.App.Sitting.Profile(), workbench.Kit().Tasks()[0]); stars > 0 {
		t.Errorf("the lesson earned %d stars in the course", stars)
	}

	shown := &ui.Results{Find: func() ([]results.Source, error) { return d.App.Sitting.EveryonesResults(), nil }}
	d.App.ShowResults(shown)
	d.Settle()
	screentest.RequireText(t, d, "Done · 2 lines · 2 tries")
	table := string(results.CSV(shown.Report.Tables, results.Comma))
	for _, want := range []string{",robot wall,won,2,lines,,3,2,,", ",robot Two steps,won,2,lines,,3,1,,"} {
		if !strings.Contains(table, want) {
			t.Errorf("no %q in\n%s", want, table)
		}
	}
	pressEnter(d)
	requireArea(t, d, program, walk+"\n")
	d.Press(widget.KeyLeft, widget.Alt)
	screentest.RequireText(t, d, "Nobody got stuck")
}
