// Package screentest holds the steps and checks that the tests of several screens share.
package screentest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// OpenEditor starts the app on a data folder, in the editor of a game.
func OpenEditor(t *testing.T, folder string, id game.ID) *driver.Driver {
	t.Helper()
	d := driver.New(folder)
	t.Cleanup(d.App.Close)
	d.App.ShowEditor(id)
	d.Wait(0)
	return d
}

// New returns an app with nothing open, which thinks only briefly.
func New(t *testing.T) *driver.Driver {
	t.Helper()
	return newIn(t, "")
}

func newIn(t *testing.T, folder string) *driver.Driver {
	d := driver.New(folder)
	d.App.Sitting.ThinkingTime = 10 * time.Millisecond
	t.Cleanup(d.App.Close)
	return d
}

// Open returns an app that has been started with a code.
func Open(t *testing.T, code string) *driver.Driver {
	t.Helper()
	return RunIn(t, "", code)
}

// RequireText fails the test unless some text on screen holds a part.
func RequireText(t *testing.T, d *driver.Driver, part string) {
	t.Helper()
	texts := d.Texts()
	if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) }) {
		t.Fatalf("no %q on screen, only %q", part, texts)
	}
}

// RequireBoard fails the test unless the game on screen has a board.
func RequireBoard(t *testing.T, d *driver.Driver, want string) {
	t.Helper()
	got := d.Playing().Current().Board()
	if got != want {
		t.Fatalf("the board is %s, want %s", got, want)
	}
}

// RunIn starts the app on a data folder, with a code or else at the launcher.
func RunIn(t *testing.T, folder, code string) *driver.Driver {
	t.Helper()
	d := newIn(t, folder)
	if code == "" {
		d.App.ShowLauncher()
	} else if err := d.OpenCode(code); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	return d
}

// HanoiWin is the keys that solve three discs.
const HanoiWin = "12132312313212"

// WriteFile writes a file, and makes its folder if need be.
func WriteFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// PressNamed tabs to the button with a text or a tip, and presses Enter.
func PressNamed(t *testing.T, d *driver.Driver, name string) {
	t.Helper()
	for range 60 {
		d.Frame()
		focused := d.Root.FocusedElement()
		button, isButton := focused.(*widget.Button)
		if isButton && button.Text == name || focused != nil && focused.Base().Tip == name {
			d.Press(widget.KeyEnter)
			return
		}
		d.Press(widget.KeyTab, widget.Shift)
	}
	t.Fatalf("Tab does not reach %q", name)
}

// Enter types each entry and presses Enter after it.
func Enter(d *driver.Driver, entries ...string) {
	for _, entry := range entries {
		d.Type(entry)
		d.Press(widget.KeyEnter)
	}
	d.Wait(0)
}

// AfterThreeGames has an unfinished game, a finished one and an older unfinished one.
func AfterThreeGames(t *testing.T) *driver.Driver {
	d := New(t)
	for _, moves := range []string{"13", "12 13 23 12 31 32 12", "12 13"} {
		d.OpenGame(playtest.Begin(t, "hanoi discs=3", moves))
		d.Wait(0)
	}
	d.App.ShowLauncher()
	return d
}

// ListOf returns the first list on screen.
func ListOf(d *driver.Driver) *widget.List { return driver.First[*widget.List](d) }

// ClickRow clicks a row of that list, slowly enough to make no double click.
func ClickRow(d *driver.Driver, index int) {
	d.Wait(time.Second / 2)
	area := ListOf(d).Bounds()
	d.Click(paint.Pt(area.Center().X, area.Y+20+32*float64(index)))
}

// RequireRows fails the test unless that list has these texts.
func RequireRows(t *testing.T, d *driver.Driver, want ...string) {
	t.Helper()
	var got []string
	for list := ListOf(d); len(got) < list.Count; {
		got = append(got, list.Row(len(got)).Text)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the list has %q, want %q", got, want)
	}
}

// Shows reports whether a text is on screen, whole.
func Shows(d *driver.Driver, text string) bool { return slices.Contains(d.Texts(), text) }

// OwnPicnic is the file of a player's own level.
const OwnPicnic = "Our garden\n..o..\n.....\n.....\n.....\n....#\n"

// ChooseInMenu opens the play screen's menu, and clicks one of its rows.
func ChooseInMenu(d *driver.Driver, row string) {
	d.ClickOn("Menu (F10)")
	d.ClickOn(row)
}
