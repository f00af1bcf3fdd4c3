package store

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"sync"

	"parlour/cmd/suite/internal/disk"
	"parlour/game"
)

const (
	documentVersion = 1
	documentLimit   = 4 * disk.MiB
)

var errGarbled = game.Say("file.garbled")

// envelope is the outside of every JSON file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// document is a value that is kept in a JSON file. Its changes are kept as
// functions until they are written, and are then made again on what the file
// holds by that time, so that they add to those of another copy of Parlour.
type document[T any] struct {
	store *Store
	path  string
	blank T
	tidy  func(*T) // brings any value into range, and makes its maps

	mu      sync.Mutex
	stored  T // as last seen on disk
	value   T // stored, with the pending changes; replaced and never altered
	pending []func(*T)
}

func newDocument[T any](s *Store, path string, blank T, tidy func(*T)) *document[T] {
	d := &document[T]{store: s, path: path, blank: blank, tidy: tidy}
	d.settle(d.changed(blank), 0)
	d.refresh()
	return d
}

// get returns the value. Its maps and slices are shared, and only for reading.
func (d *document[T]) get() T {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.value
}

// change calls a function now, and again later on another goroutine.
func (d *document[T]) change(change func(*T)) {
	d.mu.Lock()
	d.value = d.changed(d.value, change)
	d.pending = append(d.pending, change)
	d.mu.Unlock()
	d.store.schedule(d)
}

// changed returns a deep copy of a value, with changes made.
func (d *document[T]) changed(value T, changes ...func(*T)) (result T) {
	data, _ := json.Marshal(value) // a tidy value always makes the round trip
	_ = json.Unmarshal(data, &result)
	d.tidy(&result)
	for _, change := range changes {
		change(&result)
		d.tidy(&result)
	}
	return result
}

// settle takes note of what the file holds, which includes that many of the pending changes.
func (d *document[T]) settle(stored T, written int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stored = stored
	d.value = stored
	d.pending = d.pending[written:]
	if len(d.pending) > 0 {
		d.value = d.changed(stored, d.pending...)
	}
}

// refresh takes in what another copy of Parlour has written. It never waits for the disk's writer.
func (d *document[T]) refresh() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.pending) > 0 {
		return // the coming write will do it
	}
	stored, damaged, err := d.read()
	switch {
	case err == nil:
		d.stored = stored
		d.value = stored
	case damaged:
		d.store.reject(d.path, err)
	case !errors.Is(err, disk.ErrMissing):
		d.store.tell(d.path, disk.Blame(d.path, err))
	}
}

func (d *document[T]) save() error {
	d.mu.Lock()
	known := d.stored
	changes := d.pending
	d.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}
	stored, damaged, err := d.read()
	if errors.Is(err, disk.ErrMissing) || damaged && d.store.reject(d.path, err) {
		stored = known
	} else if err != nil {
		return err
	}
	stored = d.changed(stored, changes...)
	data, err := d.encode(stored)
	if err == nil {
		err = write(d.path, data)
	}
	if err == nil {
		d.settle(stored, len(changes))
	}
	return err
}

func (d *document[T]) encode(value T) ([]byte, error) {
	data, err := json.MarshalIndent(envelope[T]{documentVersion, value}, "", "\t")
	if len(data) >= documentLimit {
		return nil, disk.TooLarge(documentLimit)
	}
	return append(data, '\n'), err
}

// read opens the file. It is damaged if trying again cannot help.
func (d *document[T]) read() (value T, damaged bool, err error) {
	data, err := disk.Read(d.path, documentLimit)
	if err != nil {
		return value, disk.Unfit(err), err
	}
	value, err = d.decode(data)
	return value, err != nil, err
}

func (d *document[T]) decode(data []byte) (T, error) {
	value := d.changed(d.blank)
	text := disk.Text(data)
	var outside envelope[json.RawMessage]
	err := json.NewDecoder(strings.NewReader(text)).Decode(&outside)
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return value, disk.ErrCut
	case outside.Version > documentVersion:
		return value, disk.ErrNewer
	case outside.Version < 1 || !json.Valid([]byte(text)) || json.Unmarshal(outside.Data, &value) != nil:
		return value, errGarbled
	}
	d.tidy(&value)
	return value, nil
}
