package store

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// writeDelay gathers quick changes into one write, and leaves most of half a second for making it.
	writeDelay = 100 * time.Millisecond
	// retryDelay is the pause after a write that failed.
	retryDelay = 10 * time.Second
)

// saver is something that can be newer in memory than on disk.
type saver interface {
	// save writes its changes. The folder is locked.
	save() error
	// saveUnlocked writes its changes while another copy of Parlour may be writing, and so only under new names.
	saveUnlocked() error
}

// writer puts changes on disk in the background. It does nothing at rest.
type writer struct {
	lock   *folderLock
	report func(error) // is told how each flush went

	running context.Context // ends when the writer is closed
	stop    context.CancelFunc

	mu    sync.Mutex // is never held while waiting for the disk or the lock
	queue []saver
	timer *time.Timer // starts the next flush, unless it is nil
	due   time.Time   // of the timer
}

func newWriter(lock *folderLock, report func(error)) *writer {
	running, stop := context.WithCancel(context.Background())
	return &writer{lock: lock, report: report, running: running, stop: stop}
}

// schedule has something saved soon, and returns at once.
func (w *writer) schedule(item saver) { w.enqueue(item, writeDelay) }

func (w *writer) enqueue(item saver, delay time.Duration) {
	if w.lock.path == "" {
		return // there is no folder
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if !slices.Contains(w.queue, item) {
		w.queue = append(w.queue, item)
	}
	due := time.Now().Add(delay)
	if w.timer == nil || due.Before(w.due) {
		w.stopTimer()
		w.startTimer(delay)
	}
}

// startTimer plans a flush, unless the writer is closed. The mutex is held.
func (w *writer) startTimer(delay time.Duration) {
	if w.running.Err() == nil {
		w.timer = time.AfterFunc(delay, w.flushInBackground)
		w.due = time.Now().Add(delay)
	}
}

// stopTimer calls off the planned flush. The mutex is held.
func (w *writer) stopTimer() {
	if w.timer != nil {
		w.timer.Stop()
		w.timer = nil
	}
}

// flush saves the queue for a user who is waiting.
func (w *writer) flush() error { return w.flushWithin(context.Background(), shortPatience) }

func (w *writer) flushInBackground() { _ = w.flushWithin(w.running, longPatience) } // it has been reported

func (w *writer) flushWithin(ctx context.Context, patience time.Duration) error {
	if w.idle() {
		return nil
	}
	err := w.lock.hold(ctx, patience, func() error {
		err := w.saveQueue(saver.save)
		if err == nil {
			w.report(nil)
		}
		return err
	})
	if err != nil && ctx.Err() == nil { // once the context has ended, the queue is close's to save
		w.retryLater()
		w.report(err)
	}
	return err
}

// close ends all writing in the background, and saves the queue with the lock or without it.
func (w *writer) close() error {
	w.stop()
	if w.idle() {
		return nil
	}
	err := w.lock.hold(context.Background(), shortPatience, func() error { return w.saveQueue(saver.save) })
	if err == nil {
		return nil
	}
	// New names also get round a file that another program keeps open.
	return w.lock.bypass(func() error { return w.saveQueue(saver.saveUnlocked) })
}

// idle reports whether all is saved. It waits for a write that is under way.
func (w *writer) idle() bool {
	w.lock.working.Lock()
	defer w.lock.working.Unlock()
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.queue) == 0
}

// saveQueue saves each item of the queue. One that fails goes back into it.
func (w *writer) saveQueue(save func(saver) error) error {
	var failures []error
	for _, item := range w.takeQueue() {
		if err := save(item); err != nil {
			failures = append(failures, err)
			w.enqueue(item, retryDelay)
		}
	}
	return errors.Join(failures...)
}

func (w *writer) takeQueue() []saver {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.stopTimer()
	queue := w.queue
	w.queue = nil
	return queue
}

// retryLater plans another flush, unless one is still to come.
func (w *writer) retryLater() {
	w.mu.Lock()
	defer w.mu.Unlock()
	stillToCome := w.timer != nil && w.due.After(time.Now())
	if !stillToCome && len(w.queue) > 0 {
		w.stopTimer()
		w.startTimer(retryDelay)
	}
}
