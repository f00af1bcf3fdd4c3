package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAPaperThatAnotherCopyWroteIsSetAsideAndNotLost(t *testing.T) {
	folder := t.TempDir()
	copies := []*Store{Open(folder, nil), Open(folder, nil)}
	for i, text := range []string{"first", "second"} {
		copies[i].Profile("").Paper("work").Keep(func() ([]byte, error) { return []byte(text), nil })
		copies[i].Close()
	}
	kept, _ := Open(folder, nil).Profile("").Paper("work").Read()
	aside, _ := filepath.Glob(filepath.Join(folder, asideFolder, "*"))
	if string(kept) != "second" || len(aside) != 1 {
		t.Fatalf("the paper holds %q, and %q are set aside", kept, aside)
	}
	if displaced, _ := os.ReadFile(aside[0]); string(displaced) != "first" {
		t.Errorf("%q is set aside", displaced)
	}
}
