package search

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"parlour/game"
)

// useCores pretends for one test that the machine has so many cores.
func useCores(t *testing.T, cores int) {
	before := runtime.GOMAXPROCS(cores)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

func TestATeamAgreesWithMinimax(t *testing.T) {
	useCores(t, 6)
	TestAWholeSearchAgreesWithMinimax(t)
}

// searchersOf counts the goroutines of a search, by the desks that they bring. It ends once each has come.
func searchersOf(t *testing.T, budget game.Budget) int {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var guard sync.Mutex
	desks := map[Desk]bool{}
	k := ignorant()
	k.Study = func(_ *toy, desk Desk) int {
		guard.Lock()
		defer guard.Unlock()
		desks[desk] = true
		if len(desks) == desk.(*searcher[toy, *toy]).teamSize {
			cancel()
		}
		return 0
	}
	p := endlessToy()
	for len(p.Moves(nil)) < 4 {
		p.seed++
	}
	ask(ctx, t, k, p, budget)
	return len(desks)
}

func TestOnlyASearchOnTheClockTakesTheIdleCores(t *testing.T) {
	useCores(t, 4)
	if got := searchersOf(t, game.Budget{}); got != 4 {
		t.Errorf("on the clock: %d searchers", got)
	}
	if got := searchersOf(t, game.Budget{Nodes: 100_000}); got != 1 {
		t.Errorf("bounded by nodes: %d searchers", got)
	}
	busyCores.Add(3)
	if got := searchersOf(t, game.Budget{}); got != 1 {
		t.Errorf("beside other searches: %d searchers", got)
	}
	if left := busyCores.Add(-3); left != 0 || promisedPages.Load() != 0 {
		t.Errorf("%d cores and %d pages were not given back", left, promisedPages.Load())
	}
}

func TestALevelIgnoresWhatOnlyFullStrengthKnows(t *testing.T) {
	for _, k := range []Knowledge[toy]{untrained(), studious(), solving()} {
		for seed := range 50 {
			budget := game.Budget{Strength: game.Medium, Seed: uint64(seed)}
			want, wantMove := ask(t.Context(), t, misguided(), smallToy(seed), budget)
			got, move := ask(t.Context(), t, k, smallToy(seed), budget)
			if move != wantMove || got.Value != want.Value || got.Nodes != want.Nodes {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	}
}

func TestAHelpersPanicReachesTheCaller(t *testing.T) {
	useCores(t, 2)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	k := ignorant()
	k.Study = func(_ *toy, desk Desk) int {
		if desk.(*searcher[toy, *toy]).number > 0 {
			cancel()
			panic("a bug in the game")
		}
		return 0
	}
	p := endlessToy()
	for len(p.Moves(nil)) < 4 {
		p.seed++
	}
	defer func() {
		cause := fmt.Sprint(recover())
		if !strings.Contains(cause, "a bug in the game") || busyCores.Load() != 0 || promisedPages.Load() != 0 {
			t.Errorf("got %s, with %d cores and %d pages left", cause, busyCores.Load(), promisedPages.Load())
		}
	}()
	ask(ctx, t, k, p, game.Budget{})
}
