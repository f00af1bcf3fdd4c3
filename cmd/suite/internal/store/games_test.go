package store

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
)

func TestAMoveIsWrittenWithinHalfASecondUnasked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, t.TempDir())
		play, autosave := r.play(t, "hanoi", "13")
		saved := play.Snapshot()
		for range 4 { // a stream of changes must not put the write off
			time.Sleep(50 * time.Millisecond)
			autosave.Save(play)
		}
		playtest.Continue(t, play, "12")
		start(t, r.Folder()).wantResumed(t, "hanoi", saved)
	})
}

func TestGamesComeBackWithTheirUndoHistory(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hanoi", "12")
	play, autosave := r.play(t, "hanoi discs=4", "12 13 23")
	must(t, play.Undo())
	autosave.Save(play)
	r.play(t, "hanoi discs=3", hanoiWin)
	for range 2 { // first from memory, then from disk
		r.wantResumed(t, "hanoi", play)
		r.wantResumed(t, "slide", nil)
		r.wantRecent(t, 7, 2, 1)
		if waiting := r.guest.Waiting(); !maps.Equal(waiting, map[game.ID]bool{"hanoi": true}) {
			t.Errorf("waiting: %v", waiting)
		}
		r = r.restart(t)
	}
}

func TestOnlyTheLastDealWithNoMoveIsKeptAndItIsNotListed(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hangman word=first", "")
	r.Flush()
	last, _ := r.play(t, "hangman word=second", "")
	r = r.restart(t)
	r.wantResumed(t, "hangman", last)
	r.wantRecent(t)
	if r.guest.Waiting()["hangman"] || len(r.files("players/guest/*/*")) != 1 {
		t.Errorf("waiting: %v; files: %v", r.guest.Waiting(), r.files("players/guest/*/*"))
	}
	r.play(t, "hangman word=a", "a")
	r.restart(t).wantResumed(t, "hangman", nil)
}

func TestGamesInWhichOnlyTheComputerMovedDoNotPileUp(t *testing.T) {
	computer := game.Seat{Computer: true, Strength: game.Easy}
	r := start(t, t.TempDir())
	giveUp := func(seats [2]game.Seat, moves string) {
		play := playtest.Begin(t, "breakthrough size=6", moves)
		play.Seats = seats
		autosave := r.guest.NewAutosave()
		autosave.SetGivenUp(true)
		autosave.Save(play)
		r.Flush()
	}
	giveUp([2]game.Seat{computer, {}}, "a2a3 a5a4")
	for range 3 {
		giveUp([2]game.Seat{computer, computer}, "a2a3 a5a4 b2b3")
		giveUp([2]game.Seat{computer, {}}, "a2a3")
	}
	r.restart(t).wantRecent(t, 2)
	if files := r.files("players/guest/*/*"); len(files) != 2 {
		t.Errorf("files: %v", files)
	}
}

func TestAGameStaysOneFileAsItEndsAndIsUndone(t *testing.T) {
	r := start(t, t.TempDir())
	play, autosave := r.play(t, "hanoi discs=3", "")
	playtest.Continue(t, play, hanoiWin)
	for _, place := range []int{3, 7, 6, 7} {
		r.Flush()
		play.Seek(place)
		autosave.Save(play)
		r.Flush()
		if files := r.files("players/guest/*/*"); len(files) != 1 ||
			filepath.Base(filepath.Dir(files[0])) != string(shelfOf(play)) {
			t.Fatalf("at move %d the files are %v", place, files)
		}
	}
}

func TestAllUnfinishedAndFiftyFinishedGamesAreKept(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hanoi", "12")
	r.play(t, "hanoi discs=3", "13 31 "+hanoiWin)
	for range keptFinished {
		r.play(t, "hanoi discs=3", hanoiWin)
	}
	r.restart(t).wantRecent(t, append(slices.Repeat([]int{7}, keptFinished), 1)...)
}

func TestRemove(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hanoi", "12")
	r.play(t, "hanoi", "12 13")
	r = r.restart(t)
	r.guest.Remove(r.guest.Recent()[0])
	r.wantRecent(t, 1)
	r.restart(t).wantRecent(t, 1)
}

func TestTwoCopiesThatResumeOneGameKeepBothLines(t *testing.T) {
	first := start(t, t.TempDir())
	first.play(t, "hanoi", "12")
	first = first.restart(t)
	second := start(t, first.Folder())
	idle := start(t, first.Folder())
	one, savesOne := first.guest.Resume("hanoi")
	two, savesTwo := second.guest.Resume("hanoi")
	unmoved, savesUnmoved := idle.guest.Resume("hanoi")
	for _, moves := range [][2]string{{"13", "21 13"}, {"23", "32 21"}} {
		savesOne.Save(playtest.Continue(t, one, moves[0]))
		first.Flush()
		savesTwo.Save(playtest.Continue(t, two, moves[1]))
		second.Flush()
	}
	savesUnmoved.Save(unmoved)
	idle.restart(t).wantRecent(t, 5, 3)
}

func TestADamagedGameIsSetAsideAndTheOneBeforeResumes(t *testing.T) {
	for cause, damage := range map[string]func(string) string{
		"file.cut":      func(text string) string { return text[:len(text)-14] },
		"move.numbered": func(text string) string { return strings.Replace(text, "13 12", "13 99", 1) },
		"file.newer":    func(text string) string { return strings.Replace(text, "version 1", "version 3", 1) },
		"file.tooLarge": func(text string) string { return text + strings.Repeat(" ", 4<<20) },
	} {
		r := start(t, t.TempDir())
		older, _ := r.play(t, "hanoi", "12")
		_, autosave := r.play(t, "hanoi", "13 12")
		r = r.restart(t)
		path := r.guest.gamePath(unfinished, autosave.name)
		damaged := damage(contents(t, path))
		must(t, os.WriteFile(path, []byte(damaged), 0o600))
		r.wantResumed(t, "hanoi", older)
		r.wantRecent(t, 1)
		if said := r.wantMessages(t, "store.setAside")[0].Error(); !strings.Contains(said, cause) ||
			!strings.Contains(said, filepath.Base(path)) {
			t.Errorf("%s does not name the file and %s", said, cause)
		}
		if contents(t, r.files("set-aside/*")[0]) != damaged {
			t.Errorf("%s: the file was changed", cause)
		}
	}
}

func TestAGameDamagedDuringPlayIsNotOverwritten(t *testing.T) {
	r := start(t, t.TempDir())
	play, autosave := r.play(t, "hanoi", "12")
	r.Flush()
	must(t, os.WriteFile(r.files("players/guest/*/*")[0], []byte("noise"), 0o600))
	autosave.Save(play)
	r = r.restart(t)
	r.wantRecent(t, 1)
	if contents(t, r.files("set-aside/*")[0]) != "noise" {
		t.Error("the damaged file is gone")
	}
}

func TestPlayGoesOnWhileOtherGoroutinesWriteAndLook(t *testing.T) {
	const rounds = 30
	r := start(t, t.TempDir())
	play, autosave := r.play(t, "hanoi", "12")
	var background sync.WaitGroup
	for range rounds {
		background.Go(r.Flush)
		background.Go(func() { r.guest.LookAtLatest("hanoi") })
		autosave.Save(playtest.Continue(t, play, "23 32"))
		r.countWin()
		r.guest.ReloadRecordBook()
		time.Sleep(time.Millisecond)
	}
	background.Wait()
	r = r.restart(t)
	r.wantRecent(t, play.Place())
	if r.wins() != rounds {
		t.Errorf("got %+v", r.guest.RecordBook())
	}
}

func TestWithNoFolderAllIsKeptInMemory(t *testing.T) {
	t.Chdir(t.TempDir())
	r := start(t, "")
	play, _ := r.play(t, "hanoi", "12")
	r.guest.SetDraft("maze", "...")
	r.wantMessages(t)
	r.wantResumed(t, "hanoi", play)
	if stray, _ := os.ReadDir("."); len(stray) > 0 || r.guest.Draft("maze") != "..." {
		t.Errorf("stray files: %v; draft: %q", stray, r.guest.Draft("maze"))
	}
}

func BenchmarkFiveHundredGames(b *testing.B) {
	r := start(b, b.TempDir())
	for range 500 {
		r.play(b, "hanoi", strings.Repeat("12 21 ", 50))
	}
	r.Close()
	b.Run("start", func(b *testing.B) {
		for b.Loop() {
			s := Open(r.Folder(), nil)
			s.Profile(s.LastPlayer().Name).Waiting()
		}
	})
	b.Run("recent", func(b *testing.B) {
		for b.Loop() {
			r.guest.Recent()
		}
	})
}

func TestAGameGivenUpIsListedButWaitsOnlyOnceItIsPlayedAgain(t *testing.T) {
	r := start(t, t.TempDir())
	attempt, autosave := r.play(t, "hanoi discs=3", "13")
	r.Flush()
	autosave.SetGivenUp(true)
	autosave.Save(attempt)
	r.play(t, "hanoi discs=3", hanoiWin)
	for range 2 {
		r.wantResumed(t, "hanoi", nil)
		if r.guest.Waiting()["hanoi"] {
			t.Error("a game is waiting")
		}
		r.wantRecent(t, 7, 1)
		r = r.restart(t)
	}
	_, autosave = r.guest.Open(r.guest.Recent()[1])
	autosave.Save(attempt) // as a review does
	r.Flush()
	r.wantResumed(t, "hanoi", nil)
	autosave.SetGivenUp(false)
	autosave.Save(attempt)
	r.restart(t).wantResumed(t, "hanoi", attempt)
}

func TestLookingAtAnOldWinDoesNotMakeItRecent(t *testing.T) {
	r := start(t, t.TempDir())
	r.play(t, "hanoi discs=3", hanoiWin)
	r.play(t, "hanoi discs=3", "13")
	r = r.restart(t)
	won, autosave := r.guest.Open(r.guest.Recent()[1])
	autosave.Save(won)
	r.restart(t).wantRecent(t, 1, 7)
}

func TestAResignedGameIsFinished(t *testing.T) {
	for _, moves := range []string{"", "1"} {
		r := start(t, t.TempDir())
		play, autosave := r.play(t, "awari", moves)
		play.Resigned = game.First
		autosave.Save(play)
		r = r.restart(t)
		r.wantResumed(t, "awari", nil)
		wantEqual(t, "the result", r.guest.Recent()[0].Result, game.SecondWins)
	}
}

func TestASlowReplayDoesNotDisturbTheGameInPlay(t *testing.T) {
	r := start(t, t.TempDir())
	play, autosave := r.play(t, "hanoi", "12")
	r.Flush()
	slow := r.guest.replayLatest("hanoi")
	autosave.Save(playtest.Continue(t, play, "13"))
	r.Flush()
	r.guest.takeUp(slow) // nobody wants it any more
	autosave.Save(playtest.Continue(t, play, "23"))
	r.restart(t).wantRecent(t, 3)
}
