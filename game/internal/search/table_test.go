package search

import (
	"sync"
	"testing"
	"unsafe"

	"parlour/game/internal/rules"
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
			move:  rules.Move(i - 2),
			score: int16(i - 500),
			depth: 1,
			facts: packFacts(atMost, proof{Loss, Draw}),
		}
		stored[i].key = stored[i].key&^(pageBuckets-1) | uint64(i%pageBuckets) // no bucket overflows
		memory.store(stored[i])
	}
	fill(t, memory, 8)
	for _, want := range stored {
		got, found := memory.find(want.key)
		if !found || got != want || got.bound() != atMost || got.proof() != (proof{Loss, Draw}) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	}
	memory.forget()
	if _, found := memory.find(stored[0].key); found {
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
		if _, kept := memory.find(uint64(i+1) * pageBuckets); kept == (depth == 2) {
			t.Errorf("the entry of depth %d: kept is %v", depth, kept)
		}
	}
}

// fill has a table grow to so many pages, if it may.
func fill(t *testing.T, memory *table, pages int) {
	t.Helper()
	for before := 0; before < pagesOf(memory) && pagesOf(memory) < pages; {
		before = pagesOf(memory)
		memory.grow(t.Context(), before*pageBuckets*len(bucket{}))
	}
}

func pagesOf(memory *table) int { return len(*memory.pages.Load()) }

func TestWritersAtOnceNeverMixTheirEntries(t *testing.T) {
	memory := newTable()
	defer memory.release()
	entryOf := func(number int) entry {
		key := scramble(uint64(number)) &^ (pageBuckets - 1) // all into the first bucket of a page
		return entry{key: key, move: rules.Move(number), depth: 1, facts: packFacts(atMost, unproved)}
	}
	var team sync.WaitGroup
	for range 4 {
		team.Go(func() {
			for i := range 100_000 {
				want := entryOf(i % 50)
				if got, found := memory.find(want.key); found && got != want {
					t.Errorf("got %+v, want %+v", got, want)
				}
				memory.store(want)
				memory.grow(t.Context(), i%100/99)
			}
		})
	}
	team.Wait()
}

func TestTablesShareOneLimit(t *testing.T) {
	for _, want := range []int{maxPages, sharedPages - maxPages, assuredPages, assuredPages} {
		memory := newTable()
		defer memory.release()
		fill(t, memory, 2*maxPages)
		if pagesOf(memory) != want {
			t.Errorf("got %d pages, want %d", pagesOf(memory), want)
		}
	}
}
