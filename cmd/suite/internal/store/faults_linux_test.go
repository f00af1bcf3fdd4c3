package store

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"github.com/gofrs/flock"

	"parlour/cmd/suite/internal/testkit/playtest"
)

// smallDiskFiles is how many files and folders the small disk can hold.
const smallDiskFiles = 64

// onSmallDisk runs a test on a real file system of 256 KiB, which a process with mounts of its own makes.
func onSmallDisk(t *testing.T, test func(folder string)) {
	const noMounts = 77
	if folder := childFolder(); folder != "" {
		if syscall.Mount("small", folder, "tmpfs", 0, fmt.Sprint("size=256k,nr_inodes=", smallDiskFiles)) != nil {
			os.Exit(noMounts)
		}
		test(folder)
		return
	}
	child := again(t, t.TempDir())
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := child.CombinedOutput()
	exit, ran := errors.AsType[*exec.ExitError](err)
	if ran && exit.ExitCode() != noMounts {
		t.Fatalf("%s", output)
	}
	if err != nil {
		t.Skip("this system does not let a test mount a disk of its own:", err)
	}
}

// playThroughFault checks that play goes on with one warning, that earlier files stay whole,
// and that all is saved once it can be.
func playThroughFault(t *testing.T, folder, cause string, begin, end func()) {
	r := start(t, folder)
	play, autosave := r.play(t, "hanoi", "12")
	r.guest.SetDraft("maze", "old")
	r.guest.SetProgram("wall.py", "", "old")
	r.Flush()
	earlier := play.Snapshot()

	begin()
	for _, move := range []string{"13", "23"} {
		autosave.Save(playtest.Continue(t, play, move))
		r.guest.SetDraft("maze", move)
		r.guest.SetProgram("wall.py", r.guest.Program("wall.py"), move)
		r.countWin()
		r.Flush()
	}
	if said := r.wantMessages(t, "store.notSaving")[0].Error(); !strings.Contains(said, cause) {
		t.Errorf("got %s, want %s", said, cause)
	}
	r.wantResumed(t, "hanoi", play)
	other := start(t, folder)
	other.wantResumed(t, "hanoi", earlier)
	if other.guest.Draft("maze") != "old" {
		t.Error("the earlier draft is lost")
	}
	wantEqual(t, "the earlier program", other.guest.Program("wall.py"), "old")

	end()
	r = r.restart(t)
	r.wantResumed(t, "hanoi", play)
	r.wantRecent(t, 3)
	if r.guest.Draft("maze") != "23" || r.wins() != 2 {
		t.Errorf("draft %q, records %+v", r.guest.Draft("maze"), r.guest.RecordBook())
	}
	wantEqual(t, "the program", r.guest.Program("wall.py"), "23")
}

func TestAFullDisk(t *testing.T) {
	onSmallDisk(t, func(folder string) {
		playThroughFault(t, folder, "file.diskFull",
			func() { _ = os.WriteFile(folder+"/ballast", make([]byte, 1<<20), 0o600) }, // as much of it as fits
			func() { must(t, os.Remove(folder+"/ballast")) })
	})
}

func TestADiskThatIsStillFullAtTheEnd(t *testing.T) {
	onSmallDisk(t, func(folder string) {
		r := start(t, folder)
		play, autosave := r.play(t, "hanoi", "12")
		saved := play.Snapshot()
		r.Flush()
		_ = os.WriteFile(folder+"/ballast", make([]byte, 1<<20), 0o600) // as much of it as fits
		for i := range smallDiskFiles {                                 // so that not even an empty file fits
			_ = os.WriteFile(fmt.Sprint(folder, "/empty", i), nil, 0o600)
		}
		autosave.Save(playtest.Continue(t, play, "13"))
		r.Close()
		if !strings.Contains(fmt.Sprint(r.Unsaved()), "file.diskFull") {
			t.Errorf("got %v", r.Unsaved())
		}
		next := start(t, folder)
		next.wantMessagesSoFar(t, "store.lastSaveFailed")
		next.wantResumed(t, "hanoi", saved)
	})
}

func TestAReadOnlyDisk(t *testing.T) {
	onSmallDisk(t, func(folder string) {
		playThroughFault(t, folder, "file.readOnly",
			func() { must(t, syscall.Mount("", folder, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, "")) },
			func() { must(t, syscall.Mount("", folder, "", syscall.MS_REMOUNT, "")) })
	})
}

func TestACopyThatHangsWithTheLock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		lock := flock.New(folder + "/lock")
		playThroughFault(t, folder, "store.locked", func() { must(t, lock.Lock()) }, func() { must(t, lock.Unlock()) })
	})
}
