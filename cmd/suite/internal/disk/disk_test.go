package disk

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyOrdinaryFilesAreReadAndWritten(t *testing.T) {
	folder := t.TempDir()
	large := filepath.Join(folder, "large")
	if err := Write(large, make([]byte, MiB+1), Public); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]error{folder: errFolder, os.DevNull: errDevice, large: TooLarge(MiB), large + "r": ErrMissing} {
		if _, err := Read(path, MiB); !errors.Is(err, want) {
			t.Errorf("reading %s: got %v, want %v", path, err, want)
		}
	}
	for path, want := range map[string]error{folder: errFolder, filepath.Join(folder, "no", "file"): errNoFolder} {
		if err := Write(path, nil, Public); !errors.Is(err, want) {
			t.Errorf("writing %s: got %v, want %v", path, err, want)
		}
	}
}

func TestWritingFollowsALinkAndKeepsAFilePrivate(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(file, link); err != nil {
		t.Skip(err)
	}
	if err := errors.Join(Write(file, []byte("old"), Private), Write(link, []byte("new"), Public)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(file)
	if info, _ := os.Stat(file); string(data) != "new" || info.Mode() != Private {
		t.Errorf("the file holds %q, with mode %v", data, info.Mode())
	}
}

func TestSweepTakesOnlyOldScratchFiles(t *testing.T) {
	folder := t.TempDir()
	past := time.Now().Add(-time.Hour)
	for name, written := range map[string]time.Time{".parlour-1.tmp": past, ".parlour-2.tmp": time.Now(), "game": past} {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.WriteFile(path, nil, Private), os.Chtimes(path, written, written)); err != nil {
			t.Fatal(err)
		}
	}
	Sweep(folder)
	if left, _ := os.ReadDir(folder); len(left) != 2 || left[0].Name() != ".parlour-2.tmp" {
		t.Errorf("left: %v", left)
	}
}
