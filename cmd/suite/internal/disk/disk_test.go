package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/game"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyOrdinaryFilesAreReadAndWritten(t *testing.T) {
	folder := t.TempDir()
	large := filepath.Join(folder, "large")
	must(t, Write(large, make([]byte, MiB+1), Public))
	for path, want := range map[string]error{
		folder:      errFolder,
		os.DevNull:  errDevice,
		large:       TooLarge(MiB),
		large + "r": ErrMissing,
	} {
		_, err := Read(path, MiB)
		if !errors.Is(err, want) {
			t.Errorf("reading %s: got %v, want %v", path, err, want)
		}
	}
	for path, want := range map[string]error{folder: errFolder, filepath.Join(folder, "no", "file"): errNoFolder} {
		err := Write(path, nil, Public)
		if !errors.Is(err, want) {
			t.Errorf("writing %s: got %v, want %v", path, err, want)
		}
	}
}

func TestSweepTakesOnlyAbandonedScratchFiles(t *testing.T) {
	folder := t.TempDir()
	now := time.Now()
	for name, written := range map[string]time.Time{
		".parlour-past.tmp":   now.Add(-time.Hour),
		".parlour-now.tmp":    now,
		".parlour-future.tmp": now.AddDate(1, 0, 0),
		"game":                now.Add(-time.Hour),
	} {
		path := filepath.Join(folder, name)
		must(t, os.WriteFile(path, nil, Private))
		must(t, os.Chtimes(path, written, written))
	}
	Sweep(folder)
	left, err := os.ReadDir(folder)
	must(t, err)
	if len(left) != 2 || left[0].Name() != ".parlour-now.tmp" || left[1].Name() != "game" {
		t.Errorf("left: %v", left)
	}
}

func TestFoldersAreListedBeforeTheWantedFiles(t *testing.T) {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "z"), 0o700))
	for _, name := range []string{"B.txt", "a.txt", ".hidden.txt", "c.png"} {
		must(t, Write(filepath.Join(folder, name), nil, Public))
	}
	entries, err := List(folder, func(name string) bool { return strings.HasSuffix(name, ".txt") })
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	if !slices.Equal(names, []string{"z", "a.txt", "B.txt"}) {
		t.Errorf("got %v", names)
	}
}

func TestOnlyAPassingFaultIsTriedAgain(t *testing.T) {
	inUse := errors.New("in use")
	for _, c := range []struct {
		fault     error
		lasts     int // how many tries fail
		wantTries int
		want      error
	}{
		{fault: inUse, lasts: 3, wantTries: 4},
		{fault: inUse, lasts: 100, wantTries: tries, want: inUse},
		{fault: fs.ErrNotExist, lasts: 100, wantTries: 1, want: fs.ErrNotExist},
	} {
		synctest.Test(t, func(t *testing.T) {
			made := 0
			err := retry([]error{inUse}, func() error {
				made++
				if made > c.lasts {
					return nil
				}
				return &os.LinkError{Op: "rename", Err: c.fault}
			})
			if made != c.wantTries || !errors.Is(err, c.want) {
				t.Errorf("%+v: got %v after %d tries", c, err, made)
			}
		})
	}
}

func TestTheSystemsFaultsAreExplained(t *testing.T) {
	for want, faults := range map[game.MessageID][]error{
		"file.diskFull": fullErrors,
		"file.readOnly": readOnlyErrors,
		"file.inUse":    inUseErrors,
	} {
		for _, fault := range faults {
			got := Explain(&fs.PathError{Op: "write", Path: "x", Err: fault})
			if got.ID != want {
				t.Errorf("%v: got %v, want %s", fault, got, want)
			}
		}
	}
}
