package store

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"parlour/cmd/suite/internal/testkit/playtest"
)

const folderVariable = "STORE_TEST_FOLDER"

var kills = flag.Int("kills", 12, "how many processes to kill while they save")

// again returns a command that runs the current test in a process of its own, where childFolder is not empty.
func again(t *testing.T, folder string) *exec.Cmd {
	program, err := os.Executable()
	must(t, err)
	child := exec.CommandContext(t.Context(), program, "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), folderVariable+"="+folder)
	return child
}

func childFolder() string { return os.Getenv(folderVariable) }

func TestAKillWhileSavingLosesNothingThatWasSaved(t *testing.T) {
	if childFolder() != "" {
		saveForEver(t, start(t, childFolder()))
	}
	r := start(t, t.TempDir())
	r.play(t, "hanoi", strings.Repeat("13 31 ", 500))
	r.Close()
	for range *kills {
		child := again(t, r.Folder())
		output, err := child.StdoutPipe()
		must(t, err)
		must(t, child.Start())
		var moves, wins int
		for lines := bufio.NewScanner(output); lines.Scan(); {
			if moves == 0 {
				time.AfterFunc(rand.N(20*time.Millisecond), func() { _ = child.Process.Kill() })
			}
			_, err := fmt.Sscan(lines.Text(), &moves, &wins)
			must(t, err)
		}
		_ = child.Wait() // it was killed
		r = start(t, r.Folder())
		play, _ := r.guest.Resume("hanoi")
		got := r.wins()
		if play == nil || moves == 0 || play.Place() < moves || got < wins {
			t.Fatalf("saved %d moves and %d wins; found %d wins and %.200s", moves, wins, got, playtest.Describe(play))
		}
		r.guest.Recent()
		r.wantMessages(t)
		r.Close()
	}
}

// saveForEver prints how many moves and wins it has saved, each time that it has.
func saveForEver(t *testing.T, r *run) {
	play, autosave := r.guest.Resume("hanoi")
	for {
		autosave.Save(playtest.Continue(t, play, "13 31"))
		r.play(t, "hangman word=a", "a")
		r.countWin()
		r.Flush()
		fmt.Println(play.Place(), r.wins())
	}
}

// flushPatiently waits for the lock for as long as the other processes may need it on a busy machine.
func flushPatiently(t *testing.T, r *run) { must(t, r.writer.flushWithin(t.Context(), time.Minute)) }

func TestProcessesThatShareAFolderLoseNothing(t *testing.T) {
	const processes, rounds = 3, 8
	if childFolder() != "" {
		r := start(t, childFolder())
		for round := range rounds {
			r.add(t, fmt.Sprint(os.Getpid(), " ", round))
			r.play(t, "hanoi", "12")
			r.countWin()
			flushPatiently(t, r)
		}
		name := fmt.Sprint(os.Getpid())
		_, err := r.Register(name, 0, hashed)
		for strings.Contains(fmt.Sprint(err), string(errLocked.ID)) {
			_, err = r.Register(name, 0, hashed)
		}
		must(t, err)
		flushPatiently(t, r)
		return
	}
	folder := t.TempDir()
	failures := make(chan error, processes)
	for range processes {
		child := again(t, folder)
		go func() {
			output, err := child.CombinedOutput()
			if err != nil {
				err = fmt.Errorf("%w: %s", err, output)
			}
			failures <- err
		}()
	}
	for range processes {
		must(t, <-failures)
	}
	r := start(t, folder)
	accounts, _ := r.readAccounts()
	got := [...]int{len(r.guest.Recent()), r.wins(), len(r.Players()) - 1 - processes, len(accounts) * rounds}
	if all := processes * rounds; got != [...]int{all, all, all, all} {
		t.Errorf("games, wins, players and accounts: got %v, want %d of each", got, all)
	}
}
