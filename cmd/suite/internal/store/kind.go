package store

import (
	"encoding/json"
	"reflect"
)

// kind is what a document needs to know about the type of its value.
type kind[T any] struct {
	// blank is the value while there is no file.
	blank T
	// tidy brings any value into range, and makes its maps.
	tidy func(*T)
	// merge makes an edit in a value that others may have changed since.
	merge func(*T, edit[T])
	// clone, if set, makes a deep copy more quickly than JSON does.
	clone func(T) T
	// trim, if set, drops from an edit what it leaves the same. Each change is then an edit of its own.
	trim func(*edit[T])
	// beforeWrite, if set, may alter a value that is about to be written. The folder is locked.
	beforeWrite func(*T) error
}

// change alters a value.
type change[T any] func(*T)

// edit is a change in the form that a file can hold: the value before it, and after.
type edit[T any] struct {
	Before T `json:"before"`
	After  T `json:"after"`
}

func (k kind[T]) copyOf(value T) T {
	if k.clone != nil {
		return k.clone(value)
	}
	var result T
	data, _ := json.Marshal(value) // a tidy value always makes the round trip
	_ = json.Unmarshal(data, &result)
	return result
}

// changed returns a tidy and deep copy of a value, with changes made.
func (k kind[T]) changed(value T, changes ...change[T]) T {
	result := k.copyOf(value)
	k.tidy(&result)
	for _, change := range changes {
		change(&result)
		k.tidy(&result)
	}
	return result
}

// edits says what some changes do to a value.
func (k kind[T]) edits(value T, changes []change[T]) []edit[T] {
	if k.trim == nil {
		return []edit[T]{{Before: value, After: k.changed(value, changes...)}}
	}
	var edits []edit[T]
	for _, change := range changes {
		next := k.changed(value, change)
		e := edit[T]{Before: k.changed(value), After: k.changed(next)} // copies, for trim to alter
		k.trim(&e)
		edits = append(edits, e)
		value = next
	}
	return edits
}

// edited returns a copy of a value, with edits merged into it.
func (k kind[T]) edited(value T, edits []edit[T]) T {
	var changes []change[T]
	for _, e := range edits {
		k.tidy(&e.Before)
		k.tidy(&e.After)
		changes = append(changes, func(target *T) { k.merge(target, e) })
	}
	return k.changed(value, changes...)
}

// ensure makes a map if it is nil.
func ensure[M ~map[K]V, K comparable, V any](m *M) {
	if *m == nil {
		*m = M{}
	}
}

// lastOf returns the end of a slice, with at most that many items.
func lastOf[S ~[]E, E any](items S, most int) S { return items[max(0, len(items)-most):] }

// changedKeys returns the keys that were added, removed or given another value between two maps.
func changedKeys[M ~map[K]V, K comparable, V any](before, after M) map[K]bool {
	changed := map[K]bool{}
	for key := range before {
		changed[key] = true
	}
	for key, now := range after {
		was, existed := before[key]
		if existed && reflect.DeepEqual(was, now) {
			delete(changed, key)
		} else {
			changed[key] = true
		}
	}
	return changed
}
