package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"
)

// How soon Esc gives up on the lock is tested in package store, on a clock that a busy machine cannot slow.
func TestEscLosesNoMoveWhileAnotherCopyHoldsTheLock(t *testing.T) {
	d := newDesktop(t)
	first := d.open("hanoi", "discs=3")
	first.keys("1 3")
	d.requireSaved("311")

	lock := flock.New(filepath.Join(d.home, "lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		if err := lock.Close(); err != nil {
			t.Error(err)
		}
	}()
	first.keys("1 2")
	first.run("xdotool", "key", "Escape")
	first.requireExit()
	requireOnlyBoard(d, "321")

	second := d.open("hanoi") // the lock is still held
	second.keys("3 2")
	second.run("xdotool", "key", "Escape")
	second.requireExit()
	requireOnlyBoard(d, "221")
}

// requireOnlyBoard checks that there is one saved game, and that it has a board.
func requireOnlyBoard(d *desktop, board string) {
	d.Helper()
	files, _ := filepath.Glob(filepath.Join(d.home, "players", "*", "*", "*.parlour"))
	saved := d.savedBoards()
	if len(files) != 1 || !strings.Contains(saved, `"board":"`+board+`"`) {
		d.Fatalf("the saved games are %v, with\n%s", files, saved)
	}
}
