package workshop_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game/workshop"
	"parlour/widget"
)

const (
	imports = "from pykkar import *\n\n"
	walk    = imports + "while not is_wall():\n    step()"
)

// open starts the app on a data folder, and goes from Pykkari into the workshop.
func open(t *testing.T, folder string) *driver.Driver {
	t.Helper()
	d := screentest.RunIn(t, folder, "pykkari mode=drive")
	d.ClickOn("Write programs")
	return d
}

// withProgram opens a program in the task with no goal.
func withProgram(t *testing.T, source string) *driver.Driver {
	t.Helper()
	d := screentest.New(t)
	d.App.EditProgram(source)
	return d
}

// The text areas of the screen, in order.
const (
	program = iota
	variables
	output
)

func requireArea(t *testing.T, d *driver.Driver, area int, want string) {
	t.Helper()
	got := slices.Collect(driver.All[*widget.TextArea](d))[area].Text()
	if got != want {
		t.Fatalf("text area %d has %q, want %q", area, got, want)
	}
}

func runToTheEnd(d *driver.Driver) {
	d.Press(widget.KeyF5)
	d.Wait(time.Minute)
}

func press(d *driver.Driver, key widget.Key, times int) {
	for range times {
		d.Press(key)
		d.Wait(0)
	}
}

func TestAPupilSolvesATaskAndFindsItAgain(t *testing.T) {
	folder := t.TempDir()
	d := open(t, folder)
	d.Type("while not ")
	d.ClickOn("is_wall()")
	d.Type(":")
	d.ClickOn("step()")
	runToTheEnd(d)
	screentest.RequireText(t, d, "It works in every world")
	d.ClickOn("Next task")
	d.Type("# half a thought")
	d.Press(widget.KeyEscape)
	d.App.Close()

	d = open(t, folder)
	requireArea(t, d, program, imports+"# half a thought")
	d.Press(widget.KeyF2)
	d.ClickOn("1. To the wall")
	requireArea(t, d, program, walk)
	stars := driver.First[*ui.Stars](d).Earned
	if stars != 3 {
		t.Errorf("the task has %d stars", stars)
	}
}

func TestEachPlayerHasTheirOwnProgram(t *testing.T) {
	d := open(t, t.TempDir())
	d.Type("mine")
	d.Wait(time.Second)
	first := workbench.Kit().Tasks()[0]
	own := workbench.OpenDraft(d.App.Sitting.Profile(), first).Source()
	other := workbench.OpenDraft(d.Store().Profile("Mari"), first).Source()
	if own != imports+"mine" || other != imports {
		t.Errorf("the player has %q, and another %q", own, other)
	}
}

func TestACountedProgramIsShownTheWorldInWhichItFails(t *testing.T) {
	d := open(t, "")
	d.Type("for i in range(4): step()")
	runToTheEnd(d)
	screentest.RequireText(t, d, "It works here, but not in world 2")
	d.ClickOn("Show that world")
	d.Wait(time.Minute)
	selector := driver.First[*widget.Selector](d)
	if selector.Choices[selector.Selected] != "2" || screentest.Shows(d, "Show that world") {
		t.Errorf("world %s is shown, with %q", selector.Choices[selector.Selected], d.Texts())
	}
}

func TestANewRunBringsTheWorldBackIntoASmallWindow(t *testing.T) {
	d := open(t, "")
	d.Size = image.Pt(680, 380)
	d.Type("for i in range(4): step()")
	d.Wait(0)
	selector := driver.First[*widget.Selector](d)
	atFirst := selector.Bounds().Y
	runToTheEnd(d)
	atTheEnd := selector.Bounds().Y
	press(d, widget.KeyF5, 1)
	if atTheEnd >= atFirst || selector.Bounds().Y != atFirst {
		t.Errorf("the worlds' selector goes from %v to %v and %v", atFirst, atTheEnd, selector.Bounds().Y)
	}
}

func TestSteppingGoesBothWays(t *testing.T) {
	d := withProgram(t, "n = 1\nprint(n)\nn = 2\n")
	press(d, widget.KeyF8, 4)
	requireArea(t, d, variables, "n = 2")
	requireArea(t, d, output, "1")
	screentest.RequireText(t, d, "The program has finished")
	press(d, widget.KeyF7, 2)
	requireArea(t, d, variables, "n = 1")
	requireArea(t, d, output, "")
	screentest.RequireText(t, d, "Line 2 is next")
	d.Type("x")
	requireArea(t, d, variables, "")
}

func TestTheSliderReachesAnyMomentOfALongRun(t *testing.T) {
	d := withProgram(t, "for i in range(20001):\n    pass\n")
	press(d, widget.KeyF8, 1)
	d.ClickOn("Go to any moment of the run")
	d.Wait(0)
	requireArea(t, d, variables, "i = 10000")
}

func TestInputIsAskedInTheWindow(t *testing.T) {
	d := withProgram(t, "a = int(input('A? '))\nb = int(input('B? '))\nprint(a * b)")
	runToTheEnd(d)
	screentest.Enter(d, "6")
	screentest.Enter(d, "7")
	d.Wait(time.Second)
	requireArea(t, d, output, "A? 6\nB? 7\n42")
}

func TestFaultsAndWarningsAreShownWithTheirPlace(t *testing.T) {
	const world = imports + "create_world('>')\n"
	for source, want := range map[string]string{
		"if x\n  pass":                "Line 1, column 5: ",
		world + "step()":              "Line 4, column 1: ",
		world + "right":               "Line 4, column 1: warning: ",
		world + "while True: right()": "Line 4, column 1: ",
	} {
		d := withProgram(t, source)
		runToTheEnd(d)
		screentest.RequireText(t, d, want)
	}
}

func TestAProgramSetsThePaceAndSleeps(t *testing.T) {
	d := withProgram(t, imports+"import time\ncreate_world('>')\nset_speed(10)\n"+
		"for i in range(200): right()\nprint('turned')\ntime.sleep(5)\nprint('woke')")
	d.Press(widget.KeyF5)
	d.Wait(3 * time.Second)
	requireArea(t, d, output, "turned")
	d.Wait(4 * time.Second)
	requireArea(t, d, output, "turned\nwoke")
}

func TestEscQuitsWhileAProgramRuns(t *testing.T) {
	d := withProgram(t, "n = 0\nwhile True: n += 1")
	d.Press(widget.KeyF5)
	d.Press(widget.KeyEscape)
	d.App.Close()
	if !d.Closed || d.App.Busy() {
		t.Error("the program goes on")
	}
}

func TestAnOpenedProgramLosesNothing(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(t.TempDir(), "home.PY")
	screentest.WriteFile(t, path, "\uFEFF"+strings.ReplaceAll(walk, "\n", "\r\n"))
	d := open(t, folder)
	d.Type("# mine")
	if err := d.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	requireArea(t, d, program, walk)
	d.Store().Flush()
	aside, _ := filepath.Glob(filepath.Join(folder, "set-aside", "*.py"))
	if len(aside) != 1 {
		t.Fatalf("set aside: %q", aside)
	}
	requireFile(t, aside[0], imports+"# mine")
	d.Press('z', widget.Control)
	requireArea(t, d, program, imports+"# mine")
}

func requireFile(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	if string(got) != want {
		t.Fatalf("%s has %q, want %q: %v", path, got, want, err)
	}
}

func TestAProgramIsSavedAsAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "walk")
	d := withProgram(t, walk)
	d.Press('s', widget.Control)
	d.Wait(0)
	screentest.Enter(d, path)
	requireFile(t, path+".py", walk)
}

func TestATeachersTaskOpensAndKeepsItsProgram(t *testing.T) {
	path := filepath.Join(t.TempDir(), "week 1.txt")
	screentest.WriteFile(t, path, "statement: Go on.\n[world]\n#>  #\n[goal]\n#  >#\n")
	d := screentest.New(t)
	for _, typed := range []string{"step(); step()", ""} {
		if err := d.OpenFile(path); err != nil {
			t.Fatal(err)
		}
		d.Type(typed)
		runToTheEnd(d)
		screentest.RequireText(t, d, "week 1")
		screentest.RequireText(t, d, "It works in every world")
	}
	d.Press('s', widget.Control)
	d.Wait(0)
	name := d.Root.FocusedElement().(*widget.TextField).Text()
	if name != "week-1" {
		t.Errorf("the program is to be saved as %q", name)
	}
}

func TestABadFileIsRefusedAndChangesNothing(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"old.py":   {"print('\xf5')", "UTF-8"},
		"long.py":  {strings.Repeat("#", 256<<10+1), "256 KiB"},
		"task.txt": {"title: x\n[world]\n>\n", "line 2: a section [goal] is missing"},
		"none.txt": {"title: x\n", "a section [world] is missing"},
	} {
		path := filepath.Join(t.TempDir(), name)
		screentest.WriteFile(t, path, c.text)
		d := withProgram(t, walk)
		if d.OpenFile(path) == nil {
			t.Fatalf("%s was opened", name)
		}
		screentest.RequireText(t, d, c.want)
		d.ClickOn("Close")
		requireArea(t, d, program, walk)
	}
}

// BenchmarkTyping types by turns in a program of ten lines and in one of 2000, and reports the ratio of their times.
func BenchmarkTyping(b *testing.B) {
	short := typist(b, 10)
	long := typist(b, 2000)
	var inShort, inLong time.Duration
	for b.Loop() {
		inShort += short()
		inLong += long()
	}
	b.ReportMetric(inLong.Seconds()/inShort.Seconds(), "long/short")
}

// typist opens a program, and returns what types a letter at its end and erases it, each with a frame.
// Any program shows the same ten lines, since the window has room for no more.
func typist(b *testing.B, lines int) func() time.Duration {
	b.Helper()
	d := driver.New("")
	b.Cleanup(func() { d.App.Close() })
	d.Size.Y = 360
	d.App.EditProgram(strings.Repeat("while not is_wall(): step()  # walk\n", lines))
	d.Press(widget.KeyEnd, widget.Control)
	return func() time.Duration {
		start := time.Now()
		for _, key := range []widget.Key{'x', widget.KeyBackspace} {
			d.Press(key)
			d.Wait(100 * time.Millisecond) // so that the program is kept as often as it is in use
		}
		return time.Since(start)
	}
}

func TestTheManualLeadsToThePaintedCentre(t *testing.T) {
	page, err := os.ReadFile("../../../../../docs/robot.md")
	if err != nil {
		t.Fatal(err)
	}
	var blocks []string
	for _, rest := range strings.Split(string(page), "```python\n")[1:] {
		block, _, _ := strings.Cut(rest, "```")
		blocks = append(blocks, block)
	}
	d := open(t, "")
	sources := map[string]string{"1. To the wall": blocks[0], "15. The centre": strings.Join(blocks[1:], "")}
	for task, source := range sources {
		d.ClickOn("Tasks")
		d.ClickOn(task)
		d.App.EditProgram(source)
		runToTheEnd(d)
		screentest.RequireText(t, d, "It works in every world")
	}
}

func TestTheWatchedProgramCanBeEdited(t *testing.T) {
	d := screentest.Open(t, "pykkari width=7 height=3 x=2 facing=w")
	if screentest.Shows(d, "Hint") {
		t.Error("Hint is offered to a watcher")
	}
	d.ClickOn("Edit this program")
	source := driver.First[*widget.TextArea](d).Text()
	run, err := workbench.FreeTask().Record(t.Context(), workshop.Program{Source: source}, 0)
	if err != nil || !strings.Contains(source, "# <   #") || run.World.Rows()[1] != "#  E  #" {
		t.Errorf("%s ends as %+v: %v", source, run.Result, err)
	}
}
