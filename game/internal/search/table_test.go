package search

import (
	"testing"
	"unsafe"
)

func TestABucketIsOneCacheLine(t *testing.T) {
	if size := unsafe.Sizeof(bucket{}); size != 64 {
		t.Errorf("it has %d bytes", size)
	}
}

func TestAGrowingTableKeepsItsEntries(t *testing.T) {
	memory := newTable()
	defer memory.release()
	stored := make([]entry, 1000)
	for i := range stored {
		stored[i] = entry{
			key:   scramble(uint64(i)),
			score: int16(i),
			depth: 1,
			facts: packFacts(atMost, proof{Loss, Draw}),
		}
		stored[i].key = stored[i].key&^(pageBuckets-1) | uint64(i%pageBuckets) // no bucket overflows
		memory.store(stored[i])
	}
	fill(t, &memory, 8)
	for _, want := range stored {
		if got := memory.find(want.key); got == nil || *got != want || got.bound() != atMost ||
			got.proof() != (proof{Loss, Draw}) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	memory.forget()
	if memory.find(stored[0].key) != nil {
		t.Error("an entry outlived forget")
	}
}

func TestAFullBucketLosesItsShallowest(t *testing.T) {
	memory := newTable()
	defer memory.release()
	depths := []uint8{5, 2, 7, 4, 1}
	for i, depth := range depths {
		memory.store(entry{key: uint64(i+1) * pageBuckets, depth: depth, facts: packFacts(atLeast, unproved)})
	}
	for i, depth := range depths {
		if kept := memory.find(uint64(i+1)*pageBuckets) != nil; kept == (depth == 2) {
			t.Errorf("the entry of depth %d: kept is %v", depth, kept)
		}
	}
}

// fill has a table grow to so many pages, if it may.
func fill(t *testing.T, memory *table, pages int) {
	t.Helper()
	for before := 0; before < len(memory.pages) && len(memory.pages) < pages; memory.grow(t.Context()) {
		before = len(memory.pages)
		memory.used = before * pageBuckets * len(bucket{})
	}
}

func TestTablesShareOneLimit(t *testing.T) {
	for _, want := range []int{maxPages, sharedPages - maxPages, assuredPages, assuredPages} {
		memory := newTable()
		defer memory.release()
		fill(t, &memory, 2*maxPages)
		if len(memory.pages) != want {
			t.Errorf("got %d pages, want %d", len(memory.pages), want)
		}
	}
}
