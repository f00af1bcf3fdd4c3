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

// packFacts puts a bound and a proof into one byte, as an entry keeps them.
func packFacts(b bound, p proof) uint8 {
	return uint8(b) | uint8(p.least-Loss)<<leastShift | uint8(p.most-Loss)<<mostShift
}

// Where the parts of an entry's facts lie.
const (
	factMask   = 0b11
	leastShift = 2
	mostShift  = 4
)

func (e *entry) used() bool   { return e.facts != 0 }
func (e *entry) bound() bound { return bound(e.facts & factMask) }

func (e *entry) proof() proof {
	least := Outcome((e.facts >> leastShift) & factMask)
	most := Outcome(e.facts >> mostShift)
	return proof{least + Loss, most + Loss}
}

// answers reports whether the entry's score, as given, settles a search between alpha and beta.
func (e *entry) answers(score, alpha, beta int) bool {
	notTooHigh := e.bound()&atLeast != 0 || score <= alpha // the truth is no lower, or that would not matter
	notTooLow := e.bound()&atMost != 0 || score >= beta    // the truth is no higher, or that would not matter
	return notTooHigh && notTooLow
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

// bucket returns the one bucket that a key may be in. Its low bits choose the bucket, and the next ones the page.
func (t *table) bucket(key uint64) *bucket {
	pageMask := uint64(len(t.pages) - 1) // the number of pages is a power of two
	return &t.pages[(key/pageBuckets)&pageMask][key%pageBuckets]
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
	capacity := count * pageBuckets * len(bucket{})
	if count == maxPages || t.used < capacity/2 || !promisePages(count) {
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
