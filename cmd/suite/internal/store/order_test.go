package store

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/testkit/playtest"
)

// winInMoves is a win of hanoi with three discs that takes an odd number of moves, from seven.
func winInMoves(moves int) string { return strings.Repeat("13 31 ", (moves-7)/2) + hanoiWin }

// saveAsTheRelease writes a game as a Parlour does that keeps no order.
func saveAsTheRelease(t *testing.T, folder, name, moves string, played time.Time) {
	play := playtest.Begin(t, "hanoi discs=3", moves)
	data, err := savefile.Encode(play)
	must(t, err)
	path := strings.Join([]string{folder, playerFolder(""), string(shelfOf(play)), name + savefile.Extension}, "/")
	must(t, write(path, data))
	must(t, os.Chtimes(path, played, played))
}

func redate(t *testing.T, paths []string, to time.Time) {
	for _, path := range paths {
		must(t, os.Chtimes(path, to, to))
	}
}

func TestGamesDatedAYearAheadAreStillTheOlderOnes(t *testing.T) {
	for _, ranked := range []bool{true, false} {
		r := start(t, t.TempDir())
		for range keptFinished {
			r.play(t, "hanoi discs=3", hanoiWin)
		}
		r.Close()
		redate(t, r.files("players/guest/finished/*"), time.Now().AddDate(1, 0, 0))
		if !ranked {
			must(t, os.Remove(r.guest.order.path))
		}
		for _, moves := range []int{9, 11} {
			r = r.restart(t)
			r.play(t, "hanoi discs=3", winInMoves(moves))
		}
		older := slices.Repeat([]int{7}, keptFinished-2)
		r.restart(t).wantRecent(t, append([]int{11, 9}, older...)...)
	}
}

func TestTheLastGameResumesAfterTheClockIsSetBack(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hanoi", "12")
	r.Close()
	synctest.Test(t, func(t *testing.T) { // its clock begins in 2000
		r := start(t, r.Folder())
		play, _ := r.play(t, "hanoi", "13 12")
		for range 2 { // first from memory, then from disk
			r.wantResumed(t, "hanoi", play)
			r.wantRecent(t, 2, 1)
			r = r.restart(t)
		}
	})
}

func TestACopyOfTheFolderKeepsTheOrderAndTheDates(t *testing.T) {
	folder := t.TempDir()
	saveAsTheRelease(t, folder, "hanoi-a", "12 13", christmas.AddDate(-1, 0, 0))
	saveAsTheRelease(t, folder, "hanoi-b", hanoiWin, christmas.AddDate(-2, 0, 0))
	saveAsTheRelease(t, folder, "hanoi-c", "12", christmas.AddDate(-3, 0, 0))
	r := start(t, folder)
	r.wantRecent(t, 2, 7, 1)
	r.Close() // with nothing played

	backup := t.TempDir()
	must(t, os.CopyFS(backup, os.DirFS(folder)))
	r = start(t, backup)
	r.wantRecent(t, 2, 7, 1)
	for i, entry := range r.guest.Recent() {
		wantEqual(t, "the date", entry.Played.UTC(), christmas.AddDate(-1-i, 0, 0))
	}
}

func TestWhatTheReleasePlaysInBetweenComesNext(t *testing.T) {
	r := start(t, t.TempDir())
	_, oldest := r.play(t, "hanoi discs=3", "12")
	r.play(t, "hanoi discs=3", "12 13")
	r.Close()
	saveAsTheRelease(t, r.Folder(), "hanoi-new", "12 13 23", christmas)
	saveAsTheRelease(t, r.Folder(), oldest.Name(), "12 13 23 12", christmas.Add(time.Hour))
	r = r.restart(t)
	r.wantRecent(t, 4, 3, 2)
	r.play(t, "hanoi discs=3", "13")
	r.restart(t).wantRecent(t, 1, 4, 3, 2)
}

func TestTwoCopiesShareOneOrder(t *testing.T) {
	first := start(t, t.TempDir())
	second := start(t, first.Folder())
	for i, r := range []*run{first, second, first, second} {
		r.play(t, "hanoi discs=3", winInMoves(7+2*i))
		r.Flush()
	}
	redate(t, first.files("players/guest/finished/*"), christmas)
	first.wantRecent(t, 13, 11, 9, 7)
}
