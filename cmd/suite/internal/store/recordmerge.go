package store

import (
	"maps"
	"slices"
)

// Each change of the records is an edit of its own, so that one game can be left out if it was counted meanwhile.
var recordsKind = kind[RecordBook]{tidy: (*RecordBook).tidy, merge: (*RecordBook).merge, trim: trimRecords}

// trimRecords leaves in an edit only the entries that it changes, and the game that it counts.
func trimRecords(e *edit[RecordBook]) {
	dropUnchanged(e.Before.Records, e.After.Records)
	dropUnchanged(e.Before.Rivals, e.After.Rivals)
	e.After.Counted = slices.DeleteFunc(e.After.Counted, e.Before.hasCounted)
	e.Before.Counted = nil
}

func dropUnchanged[V any](before, after map[string]V) {
	changed := changedKeys(before, after)
	isUnchanged := func(key string, _ V) bool { return !changed[key] }
	maps.DeleteFunc(before, isUnchanged)
	maps.DeleteFunc(after, isUnchanged)
}

func (b *RecordBook) hasCounted(name string) bool { return slices.Contains(b.Counted, name) }

// merge takes in a trimmed edit. Its results are added unless their game has been counted already.
func (b *RecordBook) merge(e edit[RecordBook]) {
	for key, after := range e.After.Records {
		b.Records[key] = b.Records[key].withBestOf(after)
	}
	if slices.ContainsFunc(e.After.Counted, b.hasCounted) {
		return
	}
	b.Counted = append(b.Counted, e.After.Counted...)
	for key, after := range e.After.Records {
		b.Records[key] = b.Records[key].withResults(e.Before.Records[key], after)
	}
	addTallies(b.Rivals, e.Before.Rivals, e.After.Rivals)
}

// withBestOf returns a record with the better score and the more stars of two.
func (r Record) withBestOf(other Record) Record {
	r.Stars = max(r.Stars, other.Stars)
	if !other.Best.Beats(r.Best) {
		return r
	}
	if r.SetBy != other.SetBy {
		r.Former = r.Best
	}
	r.Best = other.Best
	r.SetBy = other.SetBy
	return r
}

// withResults returns a record with the results that were counted between two others.
func (r Record) withResults(before, after Record) Record {
	r.Helped += after.Helped - before.Helped
	r.Alone = r.Alone.withResults(before.Alone, after.Alone)
	ensure(&r.Opponents)
	addTallies(r.Opponents, before.Opponents, after.Opponents)
	return r
}

func addTallies(target, before, after map[string]Tally) {
	for key := range after {
		target[key] = target[key].withResults(before[key], after[key])
	}
}

// withResults returns a tally with the results that were counted between two others.
func (t Tally) withResults(before, after Tally) Tally {
	wins := after.Wins - before.Wins
	draws := after.Draws - before.Draws
	losses := after.Losses - before.Losses
	t.Wins += wins
	t.Draws += draws
	t.Losses += losses
	switch {
	case draws > 0:
		t.Streak = 0
	case wins > 0:
		t.Streak = max(t.Streak, 0) + wins
	case losses > 0:
		t.Streak = min(t.Streak, 0) - losses
	}
	return t
}
