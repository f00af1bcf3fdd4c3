package search

import (
	"sync"
	"sync/atomic"
)

const (
	pageBuckets = 512 // 32 KiB
	// A table may have maxPages, and all tables together sharedPages; but none is refused its first few.
	maxPages     = 1024 // 32 MiB
	sharedPages  = 1536 // 48 MiB
	assuredPages = 32   // 1 MiB
)

type (
	bucket [4]slot // one line of the processor's cache
	page   [pageBuckets]bucket
)

var (
	// sparePages passes the pages of one search to the next, so that they do not pile up as garbage.
	sparePages = sync.Pool{New: func() any { return new(page) }}
	// promisedPages counts those that the running searches have or are about to take.
	promisedPages atomic.Int64
)

// promisePages reports whether a table may take so many more pages.
func promisePages(count int) bool {
	if promisedPages.Add(int64(count)) > sharedPages && count >= assuredPages {
		promisedPages.Add(-int64(count))
		return false
	}
	return true
}

func blankPage() *page {
	p, _ := sparePages.Get().(*page)
	clear(p[:])
	return p
}

// returnPages gives pages back, and ends the promise that covered them.
func returnPages(pages []*page, promised int) {
	for _, p := range pages {
		sparePages.Put(p)
	}
	promisedPages.Add(-int64(promised))
}
