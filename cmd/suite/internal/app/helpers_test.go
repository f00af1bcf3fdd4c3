package app_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game/scene"
	"parlour/widget/paint"
)

// newDriver returns an app with nothing open, which thinks only briefly.
func newDriver(t *testing.T) *driver.Driver {
	t.Helper()
	d := driver.New("")
	d.App.ThinkingTime = 10 * time.Millisecond
	t.Cleanup(d.App.Close)
	return d
}

// open returns an app that has been started with a code.
func open(t *testing.T, code string) *driver.Driver {
	t.Helper()
	d := newDriver(t)
	if err := d.App.OpenCode(code); err != nil {
		t.Fatal(err)
	}
	d.Wait(0)
	return d
}

func requireText(t *testing.T, d *driver.Driver, part string) {
	t.Helper()
	if texts := d.Texts(); !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) }) {
		t.Fatalf("no %q on screen, only %q", part, texts)
	}
}

func requireBoard(t *testing.T, d *driver.Driver, want string) {
	t.Helper()
	if got := d.App.Playing().Current().Board(); got != want {
		t.Fatalf("the board is %s, want %s", got, want)
	}
}

// cursorOf is where the keyboard's cursor is, which every scene has from its base.
func cursorOf(board scene.Scene) paint.Point {
	return board.(interface{ Cursor() paint.Point }).Cursor()
}
