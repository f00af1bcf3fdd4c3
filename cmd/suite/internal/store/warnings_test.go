package store

import (
	"os"
	"strings"
	"testing"
)

// blockSaving puts a file where the players' folder belongs, until unblock is called.
func (r *run) blockSaving(t *testing.T) (unblock func()) {
	must(t, os.RemoveAll(r.path(playersFolder)))
	must(t, os.WriteFile(r.path(playersFolder), nil, 0o600))
	return func() { must(t, os.Remove(r.path(playersFolder))) }
}

func TestEachSpellOfFailureGetsOneWarning(t *testing.T) {
	r := start(t, t.TempDir())
	for range 2 {
		unblock := r.blockSaving(t)
		for range 3 {
			r.countWin()
			r.Flush()
		}
		unblock()
		r.Flush()
	}
	r.wantMessages(t, "store.notSaving", "store.notSaving")
}

func TestALastSaveThatFailsIsReportedOnce(t *testing.T) {
	r := start(t, t.TempDir())
	unblock := r.blockSaving(t)
	r.countWin()
	r.Close()
	if r.Unsaved() == nil || !strings.HasPrefix(r.Unsaved().Error(), "store.notSaved") {
		t.Errorf("got %v", r.Unsaved())
	}
	unblock()
	start(t, r.Folder()).wantMessages(t, "store.lastSaveFailed")
	start(t, r.Folder()).wantMessages(t)
}

func TestASecondCloseThatSavesRaisesNoAlarm(t *testing.T) {
	r := start(t, t.TempDir())
	unblock := r.blockSaving(t)
	r.countWin()
	r.Close()
	unblock()
	r.Close()
	must(t, r.Unsaved())
	start(t, r.Folder()).wantMessages(t)
}
