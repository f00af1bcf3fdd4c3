package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gofrs/flock"

	"parlour/cmd/suite/internal/testkit/playtest"
)

// These tests run on synctest's clock, which moves only while everything waits. So they measure waiting, not speed.

// holdLock takes the lock as a copy of Parlour that has hung would, until release is called.
func holdLock(t *testing.T, folder string) (release func()) {
	lock := flock.New(filepath.Join(folder, "lock"))
	must(t, lock.Lock())
	release = func() { must(t, lock.Unlock()) }
	t.Cleanup(release)
	return release
}

func wantDoneWithin(t *testing.T, limit time.Duration, what string, action func()) {
	t.Helper()
	began := time.Now()
	action()
	if time.Since(began) > limit {
		t.Errorf("%s waited for %v", what, time.Since(began))
	}
}

func TestAllThatChangedWhileTheLockWasHeldIsThereAtTheNextStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, t.TempDir())
		r.play(t, "hanoi", "12 13 23 12 31")
		play, autosave := r.play(t, "hanoi", "12")
		r.play(t, "hanoi discs=3", hanoiWin)
		r.countWin()
		r.Flush()

		release := holdLock(t, r.Folder())
		r.guest.Remove(r.guest.Recent()[2])
		r.play(t, "hanoi", "12 13")
		autosave.Save(playtest.Continue(t, play, "13 23"))
		r.countWin()
		r.guest.SetDraft("maze", "draft")
		r.guest.ChangeSettings(func(s *Settings) { s.Young = true })
		r.add(t, "Ann")
		r.SetWindow(Window{Width: 900, Height: 700, Maximized: true})
		time.Sleep(2 * writeDelay) // a flush is waiting in the background now
		wantDoneWithin(t, time.Second/2, "Close", r.Close)
		must(t, r.Unsaved())

		check := func() {
			r = start(t, r.Folder())
			r.wantResumed(t, "hanoi", play)
			r.wantRecent(t, 3, 2, 7)
			_, resumed := r.guest.Resume("hanoi")
			wantEqual(t, "the game's name", resumed.Name(), autosave.Name())
			wantEqual(t, "the wins", r.wins(), 2)
			wantEqual(t, "the draft", r.guest.Draft("maze"), "draft")
			wantEqual(t, "the setting", r.guest.Settings().Young, true)
			wantEqual(t, "the players", r.Players(), []Player{{}, {Name: "Ann", Picture: 1}})
			wantEqual(t, "the window", r.Window(), Window{Width: 900, Height: 700, Maximized: true})
			r.Close()
			r.wantMessagesSoFar(t)
		}
		check() // with the lock still held
		release()
		check()
		wantEqual(t, "the pending files", slices.Concat(r.files("pending/*"), r.files("players/*/pending/*")), nil)
		check()
	})
}

func TestTheHolderOfTheLockCannotWriteOverTheLastMoves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, t.TempDir())
		play, autosave := r.play(t, "hanoi", "12")
		r.Flush()
		path := r.files("players/guest/unfinished/*")[0]
		older := contents(t, path)
		release := holdLock(t, r.Folder())
		autosave.Save(playtest.Continue(t, play, "13 23"))
		r.Close()
		must(t, os.WriteFile(path, []byte(older), 0o600)) // it goes on with the write that it was stopped in
		release()
		start(t, r.Folder()).wantRecent(t, 1, 3)
	})
}

func TestPlayNeverWaitsForTheLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, t.TempDir())
		holdLock(t, r.Folder())
		r.play(t, "hanoi", "12")
		time.Sleep(2 * writeDelay)
		wantDoneWithin(t, 0, "play", func() {
			r.play(t, "hanoi", "13")
			r.countWin()
			r.guest.ReloadRecordBook()
			r.guest.SetDraft("maze", "draft")
			r.guest.ChangeSettings(func(s *Settings) { s.Muted = true })
			r.guest.Waiting()
			r.guest.Resume("hanoi")
			r.guest.Remove(r.guest.Recent()[0])
			r.add(t, "Ann")
			r.Profile("Ann")
			r.SetLastPlayer("Ann")
		})
	})
}

func TestWhatMustWaitForTheLockSoonGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, t.TempDir())
		r.register(t, "Ann")
		r.Profile("Ann").SetDraft("maze", "hers")
		r.Flush()
		holdLock(t, r.Folder())
		r.play(t, "hanoi", "12")
		time.Sleep(2 * writeDelay)
		for what, action := range map[string]func() error{
			"Write":          func() error { return errorOf(r.Levels("maze").Write("a", nil)) },
			"LogCrash":       func() error { return errorOf(r.LogCrash("a")) },
			"Rename":         func() error { return errorOf(r.Rename(r.Players()[1], "Bo")) },
			"RemovePlayer":   func() error { return r.RemovePlayer("Ann") },
			"RemovePassword": func() error { return r.RemovePassword("Ann") },
			"Flush":          r.writer.flush,
		} {
			wantDoneWithin(t, time.Second/2, what, func() {
				err := action()
				if !errors.Is(err, errLocked) {
					t.Errorf("%s: got %v", what, err)
				}
			})
		}
		wantEqual(t, "the players", r.Players(), []Player{{}, {Name: "Ann", Picture: 2, Registered: true}})
	})
}

func errorOf[T any](_ T, err error) error { return err }

// winGame counts a named game once, as package records does.
func (r *run) winGame(name string, moves int) {
	r.guest.ChangeRecordBook(func(book *RecordBook) {
		if book.hasCounted(name) {
			return
		}
		book.Counted = append(book.Counted, name)
		win := Tally{Wins: 1}
		record := book.Records["hanoi"]
		record = record.withBestOf(Record{Best: Score{Figure: moves, Unit: Moves}, SetBy: name})
		record.Alone = record.Alone.withResults(Tally{}, win)
		book.Records["hanoi"] = record
		book.Rivals["fours Ann"] = book.Rivals["fours Ann"].withResults(Tally{}, win)
	})
}

func TestPendingRecordsAddToAnotherCopysAndNoGameCountsTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := start(t, t.TempDir())
		second := start(t, first.Folder())
		first.winGame("shared", 20)
		first.winGame("first", 9)
		first.Close()

		release := holdLock(t, first.Folder())
		second.winGame("shared", 20)
		second.winGame("second", 8)
		second.winGame("third", 12)
		second.Close()
		release()
		pending := second.files("players/guest/pending/*")[0]
		text := contents(t, pending)

		for range 2 {
			r := start(t, first.Folder())
			r.Close()
			book := r.guest.RecordBook()
			record := book.Records["hanoi"]
			wantEqual(t, "the tally", record.Alone, Tally{Wins: 4, Streak: 4})
			wantEqual(t, "the rival's tally", book.Rivals["fours Ann"], Tally{Wins: 4, Streak: 4})
			wantEqual(t, "the best and the former", []int{record.Best.Figure, record.Former.Figure}, []int{8, 9})
			wantEqual(t, "the counted games", book.Counted, []string{"shared", "first", "second", "third"})
			must(t, os.WriteFile(pending, []byte(text), 0o600)) // as if a crash had come before its removal
		}
	})
}

func TestAPendingFileIsMergedOnceAndInItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const runs = 2 * rememberedMerges
		r := start(t, t.TempDir())
		release := holdLock(t, r.Folder())
		for run := range runs {
			r.countWin()
			r.SetWindow(Window{Width: 1 + run, Height: 1})
			r = r.restart(t)
		}
		release()
		oldest := r.files("players/guest/pending/*")[0]
		text := contents(t, oldest)
		r.Close()
		must(t, os.WriteFile(oldest, []byte(text), 0o600)) // as if a crash had come before its removal
		r = start(t, r.Folder())
		wantEqual(t, "the wins", r.wins(), runs)
		wantEqual(t, "the width", r.Window().Width, runs)
	})
}

func TestADamagedPendingFileIsSetAside(t *testing.T) {
	folder := t.TempDir()
	must(t, write(filepath.Join(folder, "pending", "window-000001-0.json"), []byte(`{"version":1,"data":[{"bef`)))
	r := start(t, folder)
	r.wantMessages(t, "store.setAside")
	wantEqual(t, "the number of files set aside", len(r.files("set-aside/*")), 1)
}
