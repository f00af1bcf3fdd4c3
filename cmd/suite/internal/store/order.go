package store

import (
	"cmp"
	"maps"
	"slices"
)

// order says in which order a player's games were last played, and when.
// The times of their files cannot: a clock may be set back, and a copy of the folder gets new ones.
type order struct {
	// Last is the highest number that was ever given.
	Last int `json:"last"`
	// Ranks is keyed by the name of the autosave.
	Ranks map[string]rank `json:"games"`
}

// rank is one game's place in the order.
type rank struct {
	// Number is higher for a game that was played later.
	Number int `json:"number"`
	// Played is when the game was last played, in milliseconds of Unix time.
	Played int64 `json:"played"`
	// Size is that of the game's file. If it differs, a Parlour that keeps no order has played on in the game.
	Size int64 `json:"size"`
}

var orderKind = kind[order]{tidy: (*order).tidy, merge: (*order).merge}

func (o *order) tidy() {
	ensure(&o.Ranks)
	for _, r := range o.Ranks {
		o.Last = max(o.Last, r.Number)
	}
}

// putLast ranks a game after all others.
func (o *order) putLast(name string, r rank) {
	o.Last++
	r.Number = o.Last
	o.Ranks[name] = r
}

// admit is putLast, unless another copy of Parlour has ranked the very same file meanwhile.
func (o *order) admit(name string, r rank) {
	known := o.Ranks[name]
	if known.Number == 0 || known.Played != r.Played || known.Size != r.Size {
		o.putLast(name, r)
	}
}

// resize notes that a game's file was written again, though the game was not played.
func (o *order) resize(name string, size int64) {
	r, ranked := o.Ranks[name]
	if ranked {
		r.Size = size
		o.Ranks[name] = r
	}
}

// merge gives the games that an edit ranked new numbers, after those that were given meanwhile.
func (o *order) merge(e edit[order]) {
	byNumber := func(a, b string) int { return cmp.Compare(e.After.Ranks[a].Number, e.After.Ranks[b].Number) }
	changed := changedKeys(e.Before.Ranks, e.After.Ranks)
	for _, name := range slices.SortedFunc(maps.Keys(changed), byNumber) {
		r, kept := e.After.Ranks[name]
		switch {
		case !kept:
			delete(o.Ranks, name)
		case r.Number == e.Before.Ranks[name].Number:
			o.resize(name, r.Size)
		default:
			o.admit(name, r)
		}
	}
}

// rankUnranked takes the games that have no rank into the order, just as they are listed now.
func (p *Profile) rankUnranked() {
	unranked := slices.DeleteFunc(p.onDisk(shelves...), func(g keptGame) bool { return !g.unranked })
	if len(unranked) == 0 {
		return
	}
	p.order.changeInMemory(func(o *order) {
		for _, g := range slices.Backward(unranked) {
			o.admit(g.name, rank{Played: g.played.UnixMilli(), Size: g.size})
		}
	})
}

// unrank takes a game whose file is gone out of the order.
func (p *Profile) unrank(name string) {
	p.order.changeInMemory(func(o *order) { delete(o.Ranks, name) })
}
