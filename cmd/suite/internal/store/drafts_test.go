package store

import (
	"testing"
	"testing/synctest"

	"parlour/levels"
)

const (
	firstBoard  = "...../.###./...../.###./....."
	secondBoard = "...../...../..#../...../....."
)

func TestTwoCopiesLoseNeitherDraft(t *testing.T) {
	for _, lockHeld := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			first := start(t, t.TempDir())
			second := start(t, first.Folder())
			first.guest.SetDraft("maze", firstBoard+"\nFirst")
			first.Close()
			second.guest.SetDraft("maze", secondBoard+"\nSec")
			second.guest.SetDraft("maze", secondBoard+"\nSecond")
			if lockHeld {
				release := holdLock(t, first.Folder())
				second.Close()
				release()
				second = start(t, first.Folder())
			}
			second.wantMessages(t, "store.draftSetAside")

			r := second.restart(t)
			wantEqual(t, "the drafts", r.guest.drafts.get(), drafts{"maze": secondBoard + "\nSecond"})
			aside := r.files("set-aside/*")
			wantEqual(t, "the number of files set aside", len(aside), 1)
			level, err := levels.Parse("maze", []byte(contents(t, aside[0])))
			must(t, err)
			wantEqual(t, "the level", level.Name+" "+level.Board(), "First "+firstBoard)
		})
	}
}

func TestOnesOwnDraftIsJustReplaced(t *testing.T) {
	r := start(t, t.TempDir())
	for _, text := range []string{firstBoard, secondBoard, ""} {
		r.guest.SetDraft("maze", text)
		r.wantMessages(t)
		r = r.restart(t)
		wantEqual(t, "the draft", r.guest.Draft("maze"), text)
	}
}
