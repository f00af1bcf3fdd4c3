package store

import (
	"errors"
	"sync"

	"parlour/cmd/suite/internal/disk"
)

// document is a value that is kept in a JSON file. Its changes are kept as
// functions until they are written, and are then made again on what the file
// holds by that time, so that they add to those of another copy of Parlour.
type document[T any] struct {
	store *Store
	path  string
	kind  kind[T]

	mu       sync.Mutex  // is never held while waiting for the disk
	stored   envelope[T] // as last seen on disk
	unsaved  []change[T]
	value    T   // stored, with the unsaved changes; replaced and never altered
	revision int // rises whenever value is replaced
}

func newDocument[T any](s *Store, path string, kind kind[T]) *document[T] {
	d := &document[T]{store: s, path: path, kind: kind}
	d.settle(envelope[T]{Data: kind.changed(kind.blank)}, 0)
	d.refresh()
	if len(d.pendingNames()) > 0 {
		s.writer.schedule(d)
	}
	return d
}

// get returns the value. Its maps and slices are shared, and only for reading.
func (d *document[T]) get() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.value
}

// change makes a change now, and has it saved. Saving makes it again, on another goroutine.
func (d *document[T]) change(change change[T]) {
	d.changeInMemory(change)
	d.store.writer.schedule(d)
}

// changeInMemory makes a change that the caller will save.
func (d *document[T]) changeInMemory(change change[T]) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.value = d.kind.changed(d.value, change)
	d.unsaved = append(d.unsaved, change)
	d.revision++
}

// state returns what the disk was last seen to hold, and the changes since.
func (d *document[T]) state() (stored envelope[T], unsaved []change[T], revision int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.stored, d.unsaved, d.revision
}

// settle takes note of what the disk holds, which includes that many of the unsaved changes.
func (d *document[T]) settle(stored envelope[T], saved int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stored = stored
	d.unsaved = d.unsaved[saved:]
	d.value = d.kind.changed(stored.Data, d.unsaved...)
	d.revision++
}

// refresh takes in what another copy of Parlour has written. It waits for neither the lock nor the writer.
func (d *document[T]) refresh() {
	known, unsaved, revision := d.state()
	if len(unsaved) > 0 {
		return // the coming save will do it
	}
	stored, err := d.load(known)
	if err != nil {
		d.store.blame(d.path, err)
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.revision == revision { // or else what was read may be out of date already
		d.stored = stored
		d.value = stored.Data
		d.revision++
	}
}

// load returns what the disk holds: the file, with its pending files merged in.
// If the file is missing, or is damaged and gets set aside, what was known of it takes its place.
func (d *document[T]) load(known envelope[T]) (envelope[T], error) {
	// These come first, since a writer removes them only once the file includes them.
	pending := d.readPending()
	stored, damaged, err := readJSON(d.path, d.kind.changed(d.kind.blank))
	switch {
	case err == nil:
		d.kind.tidy(&stored.Data)
	case errors.Is(err, disk.ErrMissing):
		stored = known
	case damaged && d.store.reject(d.path, err):
		stored = known
	default:
		return envelope[T]{}, err
	}
	for _, file := range pending {
		stored = d.merged(stored, file)
	}
	return stored, nil
}

func (d *document[T]) save() error {
	known, unsaved, _ := d.state()
	if len(unsaved) == 0 && len(d.pendingNames()) == 0 {
		return nil
	}
	stored, err := d.load(known)
	if err != nil {
		return err
	}
	stored.Data = d.kind.changed(stored.Data, unsaved...)
	if d.kind.beforeWrite != nil {
		if err := d.kind.beforeWrite(&stored.Data); err != nil {
			return err
		}
	}
	stored.Merged = d.stillRemembered(stored.Merged)
	if err := writeJSON(d.path, stored); err != nil {
		return err
	}
	d.settle(stored, len(unsaved))
	d.removePending(stored.Merged)
	return nil
}
