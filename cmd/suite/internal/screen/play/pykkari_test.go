package play_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/widget"
)

// pykkariEntries returns the controls for width, height, x, y and facing.
func pykkariEntries(d *driver.Driver) []*widget.Widget {
	var entries []*widget.Widget
	for spinner := range driver.All[*widget.Spinner](d) {
		entries = append(entries, spinner.Base())
	}
	for selector := range driver.All[*widget.Selector](d) {
		if slices.Contains(selector.Choices, "North") {
			entries = append(entries, selector.Base())
		}
	}
	return entries
}

func TestPykkariWatchedPaintsTheCentreAlone(t *testing.T) {
	for _, reduced := range []bool{false, true} {
		d := screentest.Open(t, "pykkari width=5 height=5 facing=E")
		d.Root.ReduceMotion = reduced
		d.Type("3") // painting here would lose
		d.Wait(2 * time.Second)
		made := d.Playing().Place()
		if made < 2 || made > 4 {
			t.Fatalf("%d commands in two seconds are not a pace to follow", made)
		}
		d.Press('p')
		d.Wait(5 * time.Second)
		if d.Playing().Place() != made {
			t.Fatal("the robot went on in a pause")
		}
		d.Press('p')
		d.Wait(8 * time.Second)
		screentest.RequireBoard(t, d, "#####/#...#/#.<.#/#...#/#####")
		screentest.RequireText(t, d, "The centre is painted")
	}
}

func TestPykkariDriven(t *testing.T) {
	for name, use := range map[string]hand{"mouse": byMouse, "keys": byKeyboard} {
		t.Run(name, func(t *testing.T) {
			d := screentest.Open(t, "pykkari mode=drive width=5 height=3 x=3 facing=s")
			use(t, d, "step")
			screentest.RequireText(t, d, "There is a wall ahead")
			use(t, d, "right")
			use(t, d, "paint")
			screentest.RequireText(t, d, "That was not the centre")
			d.Press('z', widget.Control)
			use(t, d, "step")
			use(t, d, "paint")
			screentest.RequireBoard(t, d, "#####/#.<.#/#####")
			screentest.RequireText(t, d, "The centre is painted. 3 moves. Fewest possible: 3.")
		})
	}
}

func TestPykkariWalksOnWhileItsDigitIsHeld(t *testing.T) {
	d := screentest.Open(t, "pykkari mode=drive width=99 height=99")
	hold := func(key widget.Key, times int) {
		for i := range times {
			d.Root.KeyDown(widget.KeyEvent{Key: key, Repeat: i > 0})
		}
		d.Root.KeyUp(key)
	}
	hold('1', 48)
	hold('2', 5) // only a step repeats
	d.Type("22")
	hold('1', 48)
	d.Type("3")
	screentest.RequireText(t, d, "The centre is painted. 100 moves. Fewest possible: 100.")
}

func TestPykkariFormAsksAgainForAWrongValue(t *testing.T) {
	const width, height, x, y, facing = 0, 1, 2, 3, 4
	for _, c := range []struct {
		entry            int
		typed, complaint string
	}{
		{width, "nine", "not a number"},
		{width, "1", "too small"},
		{width, "101", "too large"},
		{height, "8", "must be odd"},
		{x, "0", "too small"},
		{x, "8", "too large"},
		{y, "6", "too large"},
		{y, "1.5", "not a number"},
		{facing, "q", "not a direction"},
	} {
		d := screentest.Open(t, "pykkari mode=drive")
		before := d.Playing().Code.String()
		entry := pykkariEntries(d)[c.entry]
		entry.Focus()
		d.Type(c.typed)
		d.Press(widget.KeyEnter)
		complains := strings.Contains(strings.ToLower(strings.Join(d.Texts(), " ")), c.complaint)
		if !complains || d.Playing().Code.String() != before || !entry.Focused() {
			t.Errorf("%q was not asked for again as %q: %q", c.typed, c.complaint, d.Texts())
		}
	}
}

func TestPykkariFormTakesAllFiveAsText(t *testing.T) {
	d := screentest.Open(t, "pykkari")
	d.Click(pykkariEntries(d)[0].Bounds().Center())
	for _, text := range []string{"15", "3", "13", "1"} {
		d.Type(text)
		d.Press(widget.KeyTab)
	}
	d.Type("W")
	d.ClickOn("Start")
	screentest.RequireBoard(t, d, "###############/#............<#/###############")
	d.Wait(15 * time.Second)
	if d.Playing().Current().Result() != game.Won {
		t.Errorf("the robot got only as far as %s", d.Playing().Current().Board())
	}
}

func TestPykkariWaitsForItsWorld(t *testing.T) {
	d := screentest.Open(t, "pykkari")
	d.Wait(time.Minute)
	if d.Playing().Length() != 0 {
		t.Fatal("the robot set off before it was given its world")
	}
	d.Press(widget.KeyEnter)
	d.Wait(time.Minute)
	screentest.RequireText(t, d, "The robot has finished")
}

func TestAWrongEntryStaysAsTypedWithATrueRange(t *testing.T) {
	const height, y = 1, 3
	d := screentest.Open(t, "pykkari")
	entries := pykkariEntries(d)
	entries[y].Focus()
	screentest.Enter(d, "23")
	screentest.RequireText(t, d, "Too large (allowed: 1 to 5)")
	entries[height].Focus()
	d.Type("2")
	entries[y].Focus()
	d.Press(widget.KeyTab)
	spinners := slices.Collect(driver.All[*widget.Spinner](d))
	if spinners[y].Text() != "23" || strings.Contains(strings.Join(d.Texts(), " "), "1 to 1") {
		t.Errorf("Y shows %q, among %q", spinners[y].Text(), d.Texts())
	}
}
