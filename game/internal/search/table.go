package search

import (
	"context"

	"parlour/game/internal/rules"
)

// bound says how an entry's score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what the table remembers of a position, in 16 bytes.
type entry struct {
	key   uint64
	move  rules.Move
	score int16
	depth uint8
	facts uint8 // two bits each: the bound, and the proof's least and most; zero if unused
}

func packFacts(b bound, p proof) uint8 {
	return uint8(b) | uint8(p.least-Loss)<<2 | uint8(p.most-Loss)<<4
}

func (e *entry) used() bool   { return e.facts != 0 }
func (e *entry) bound() bound { return bound(e.facts & 3) }
func (e *entry) proof() proof { return proof{Outcome(e.facts>>2&3) + Loss, Outcome(e.facts>>4) + Loss} }

// answers reports whether the entry's score, as given, settles a search between alpha and beta.
func (e *entry) answers(score, alpha, beta int) bool {
	return (e.bound()&atLeast != 0 || score <= alpha) && (e.bound()&atMost != 0 || score >= beta)
}

// table remembers positions. It starts as one page and doubles as it fills, so
// a short search pays for little memory and a long one never stalls to clear it.
type table struct {
	pages []*page
	used  int
}

func newTable() table {
	promisePages(1)
	return table{pages: []*page{blankPage()}}
}

// release gives up the table's memory. It must not be used again.
func (t *table) release() { returnPages(t.pages, len(t.pages)) }

// forget empties the table.
func (t *table) forget() {
	t.release()
	*t = newTable()
}

func (t *table) bucket(key uint64) *bucket {
	return &t.pages[key/pageBuckets&uint64(len(t.pages)-1)][key%pageBuckets]
}

// find returns the entry for a key, or nil.
func (t *table) find(key uint64) *entry {
	b := t.bucket(key)
	for i := range b {
		if b[i].key == key && b[i].used() {
			return &b[i]
		}
	}
	return nil
}

// store puts an entry in place of its position's last, or else of the shallowest in its bucket.
func (t *table) store(e entry) {
	b := t.bucket(e.key)
	victim := &b[0]
	for i := range b {
		if b[i].key == e.key {
			victim = &b[i]
			break
		}
		if b[i].depth < victim.depth {
			victim = &b[i]
		}
	}
	if !victim.used() {
		t.used++
	}
	*victim = e
}

// grow doubles a table that is half full. If the context ends meanwhile, some entries are lost.
func (t *table) grow(ctx context.Context) {
	count := len(t.pages)
	if count == maxPages || t.used < count*pageBuckets*len(bucket{})/2 || !promisePages(count) {
		return
	}
	pages := t.pages
	for _, old := range t.pages {
		if ctx.Err() != nil {
			returnPages(pages[count:], count)
			return
		}
		pages = append(pages, old.split(uint64(count)*pageBuckets))
	}
	t.pages = pages
}

// split moves the entries whose keys have a bit set to a new page.
func (p *page) split(bit uint64) *page {
	fresh := blankPage()
	for b := range p {
		for i := range p[b] {
			e := &p[b][i]
			if e.key&bit != 0 {
				fresh[b][i] = *e
				*e = entry{}
			}
		}
	}
	return fresh
}
