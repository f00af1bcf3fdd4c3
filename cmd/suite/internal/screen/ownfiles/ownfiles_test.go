package ownfiles_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/screentest"
)

func TestAnOwnWordListCanBeRemoved(t *testing.T) {
	d := screentest.RunIn(t, t.TempDir(), "")
	path := filepath.Join(t.TempDir(), "fruit.txt")
	screentest.WriteFile(t, path, "apple\npear\n")
	if err := d.OpenFile(path); err != nil {
		t.Fatal(err)
	}
	d.ClickOn("Your word lists…")
	d.ClickOn("Remove")
	if left := d.Store().WordLists("en").Paths(); len(left) != 0 || screentest.Shows(d, "Remove") {
		t.Errorf("%v are left, and the screen says %q", left, d.Texts())
	}
	d.ClickOn("Close")
	screentest.Enter(d, "a", "p", "e", "l", "r")
	d.Wait(2 * time.Second)
	d.ClickOn("Play again")
	if play := d.Playing(); play.Length() != 0 || strings.Contains(play.Settings.String(), "fruit") ||
		screentest.Shows(d, "fruit") {
		t.Errorf("playing %v, and the screen says %q", play.Settings, d.Texts())
	}
}
