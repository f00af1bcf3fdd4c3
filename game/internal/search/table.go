package search

import (
	"context"
	"sync"
	"sync/atomic"
)

// table remembers positions, for all the goroutines of one search. It starts as one page and doubles
// as it fills, so a short search pays for little memory and a long one never stalls to clear it.
type table struct {
	pages atomic.Pointer[[]*page]
	// The gap keeps the fields below, which often change, out of the cache line that every look-up reads.
	_       bucket
	used    atomic.Int64
	growing sync.Mutex
}

func newTable() *table {
	t := &table{}
	t.begin()
	return t
}

// begin gives the table its first page.
func (t *table) begin() {
	promisePages(1)
	t.pages.Store(&[]*page{blankPage()})
	t.used.Store(0)
}

// release gives up the table's memory. It must not be used again.
func (t *table) release() {
	pages := *t.pages.Load()
	returnPages(pages, len(pages))
}

// forget empties the table, which only the caller may be using.
func (t *table) forget() {
	t.release()
	t.begin()
}

// bucket returns the one bucket that a key may be in. Its low bits choose the bucket, and the next ones the page.
func (t *table) bucket(key uint64) *bucket {
	pages := *t.pages.Load()
	pageMask := uint64(len(pages) - 1) // the number of pages is a power of two
	return &pages[(key/pageBuckets)&pageMask][key%pageBuckets]
}

// find returns the entry for a key.
func (t *table) find(key uint64) (e entry, found bool) {
	b := t.bucket(key)
	for i := range b {
		if b[i].key() == key {
			e = b[i].read()
			return e, e.key == key && e.used() // another goroutine may just have replaced it
		}
	}
	return entry{}, false
}

// store puts an entry in place of its position's last, or else of the shallowest in its bucket.
// It returns how many empty slots that filled: one or none.
func (t *table) store(e entry) (filled int) {
	b := t.bucket(e.key)
	victim := &b[0]
	for i := range b {
		if b[i].key() == e.key {
			victim = &b[i]
			break
		}
		if b[i].depth() < victim.depth() {
			victim = &b[i]
		}
	}
	if victim.depth() == 0 { // no entry is that shallow
		filled = 1
	}
	victim.write(e)
	return filled
}

// grow notes that some more slots are filled, and doubles a table that is half full.
// Some entries are lost if the context ends meanwhile, or if other goroutines store them meanwhile.
func (t *table) grow(ctx context.Context, filled int) {
	used := int(t.used.Add(int64(filled)))
	if !t.growing.TryLock() {
		return
	}
	defer t.growing.Unlock()
	old := *t.pages.Load()
	count := len(old)
	capacity := count * pageBuckets * len(bucket{})
	if count == maxPages || used < capacity/2 || !promisePages(count) {
		return
	}
	pages := old
	for _, p := range old {
		if ctx.Err() != nil {
			returnPages(pages[count:], count)
			return
		}
		pages = append(pages, p.split(uint64(count)*pageBuckets))
	}
	t.pages.Store(&pages)
}

// split moves the entries whose keys have a bit set to a new page.
func (p *page) split(bit uint64) *page {
	fresh := blankPage()
	for b := range p {
		for i := range p[b] {
			e := p[b][i].read()
			if e.key&bit != 0 {
				fresh[b][i].write(e)
				p[b][i].write(entry{})
			}
		}
	}
	return fresh
}
