package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	// writeDelay gathers quick changes into one write, and leaves most of half a second for making it.
	writeDelay = 100 * time.Millisecond
	retryDelay = 10 * time.Second
	// lockPatience keeps a copy of Parlour that has hung from hanging this one.
	lockPatience = 2 * time.Second

	folderMode = 0o700
)

// unsaved is something that is newer in memory than on disk.
type unsaved interface {
	// save is called with the folder locked.
	save() error
}

// writer puts changes on disk in the background. It does nothing at rest.
type writer struct {
	lockPath string
	fail     func(error)

	flushing sync.Mutex // held from taking the queue until it is written
	holding  sync.Mutex // held with the folder's lock

	mu     sync.Mutex
	queue  []unsaved
	timer  *time.Timer
	due    time.Time
	closed bool
}

func (w *writer) schedule(item unsaved) { w.enqueue(writeDelay, item) }

func (w *writer) enqueue(delay time.Duration, item unsaved) {
	if w.lockPath == "" {
		return // there is no folder
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Contains(w.queue, item) {
		w.queue = append(w.queue, item)
	}
	due := time.Now().Add(delay)
	switch {
	case w.closed:
	case w.timer == nil:
		w.timer = time.AfterFunc(delay, w.Flush)
		w.due = due
	case due.Before(w.due):
		w.timer.Reset(delay)
		w.due = due
	}
}

// Flush returns once every change so far is on disk, or the disk has refused it.
func (w *writer) Flush() { _ = w.flush() } // it has been reported

func (w *writer) flush() error {
	w.flushing.Lock()
	defer w.flushing.Unlock()
	w.mu.Lock()
	queue := w.queue
	if w.timer != nil {
		w.timer.Stop()
	}
	w.queue = nil
	w.timer = nil
	w.mu.Unlock()
	if len(queue) == 0 {
		return nil
	}
	err := w.locked(func() (failure error) {
		queue = slices.DeleteFunc(queue, func(item unsaved) bool {
			err := item.save()
			failure = errors.Join(failure, err)
			return err == nil
		})
		return failure
	})
	for _, item := range queue {
		w.enqueue(retryDelay, item)
	}
	if err != nil {
		w.fail(err)
	}
	return err
}

// Close flushes, and ends all writing in the background.
func (w *writer) Close() {
	w.mu.Lock()
	w.closed = true
	w.mu.Unlock()
	w.Flush()
}

// locked does some work while no other goroutine or copy of Parlour writes to the folder. Its errors are game.Messages.
func (w *writer) locked(work func() error) error {
	if w.lockPath == "" {
		return game.Say("store.noFolder")
	}
	w.holding.Lock()
	defer w.holding.Unlock()
	if err := os.MkdirAll(filepath.Dir(w.lockPath), folderMode); err != nil {
		return disk.Explain(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(w.lockPath)
	// Some network drives have no locks at all, and saving matters more there than sharing.
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return game.Say("store.locked")
	}
	defer func() { _ = lock.Close() }() // the end of the process frees it too
	if err := work(); err != nil {
		return disk.Explain(err)
	}
	return nil
}

// swept holds the folders that this run has cleared of what a killed one left.
var swept sync.Map

// write replaces one of the store's files, and makes its folder if need be.
func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return err
	}
	if _, done := swept.LoadOrStore(filepath.Dir(path), true); !done {
		disk.Sweep(filepath.Dir(path))
	}
	return disk.Write(path, data, disk.Private)
}
