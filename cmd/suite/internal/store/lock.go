package store

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	// shortPatience is how long to wait for the lock while the user waits too.
	shortPatience = 300 * time.Millisecond
	// longPatience is how long to wait for it in the background.
	longPatience = 2 * time.Second
	// lockPolling is the pause between two tries at the lock.
	lockPolling = 2 * time.Millisecond
)

var errLocked = game.Say("store.locked")

// folderLock lets one goroutine of one copy of Parlour write to the data folder at a time.
type folderLock struct {
	path      string // empty if there is no folder
	whenTaken func()

	// working is held while this copy writes. Nobody holds it while waiting for another copy.
	working sync.Mutex
}

// hold does some work with the lock held. It gives up waiting when its patience runs out or the context ends.
// Its errors are game.Messages.
func (l *folderLock) hold(ctx context.Context, patience time.Duration, work func() error) error {
	if l.path == "" {
		return game.Say("store.noFolder")
	}
	if err := os.MkdirAll(filepath.Dir(l.path), folderMode); err != nil {
		return disk.Explain(err)
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	file := flock.New(l.path)
	defer func() { _ = file.Close() }() // the end of the process frees it too
	// Any other error is passed over: some network drives have no locks, and saving matters more there than sharing.
	taken, _ := file.TryLockContext(ctx, lockPolling)
	if !taken && ctx.Err() != nil {
		return errLocked
	}
	l.whenTaken()
	return l.bypass(work)
}

// bypass does some work that other copies of Parlour need not be kept away from. Its errors are game.Messages.
func (l *folderLock) bypass(work func() error) error {
	l.working.Lock()
	defer l.working.Unlock()
	if err := work(); err != nil {
		return disk.Explain(err)
	}
	return nil
}

// locked does some work with the lock held, for a user who is waiting. Its errors are game.Messages.
func (s *Store) locked(work func() error) error {
	return s.lock.hold(context.Background(), shortPatience, work)
}
