package search

import (
	"context"
	"reflect"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
)

// eachToy runs a test on many small games, with each kind of knowledge.
func eachToy(t *testing.T, count int, test func(*testing.T, Knowledge[toy], toy, minimax)) {
	t.Helper()
	m := minimax{}
	knowledges := map[string]Knowledge[toy]{
		"ignorant": ignorant(), "misguided": misguided(), "informed": informed(m),
		"untrained": untrained(), "studious": studious(), "solving": solving(),
	}
	for name, k := range knowledges {
		t.Run(name, func(t *testing.T) {
			for seed := range count {
				test(t, k, smallToy(seed), m)
			}
		})
	}
}

func TestAWholeSearchAgreesWithMinimax(t *testing.T) {
	eachToy(t, 200, func(t *testing.T, k Knowledge[toy], p toy, m minimax) {
		advice, move := ask(t.Context(), t, k, p, game.Budget{Seed: p.seed})
		if want := m.of(p).outcome; !advice.Proven || advice.Value != int(want)*game.Certain ||
			m.after(p, move).outcome != want {
			t.Errorf("%v: got %+v, which leads to %v; want %d", p, advice, m.after(p, move), want)
		}
	})
}

func TestNoBudgetMakesAFalseClaim(t *testing.T) {
	eachToy(t, 60, func(t *testing.T, k Knowledge[toy], p toy, m minimax) {
		for nodes := 1; nodes < 3000; nodes += 1 + nodes/2 {
			advice, move := ask(t.Context(), t, k, p, game.Budget{Nodes: nodes})
			honest := abs(advice.Value) < game.Certain
			if want := m.of(p).outcome; advice.Proven {
				honest = advice.Value == int(want)*game.Certain && m.after(p, move).outcome == want
			}
			if !honest || advice.Nodes > nodes {
				t.Fatalf("%v, %d nodes: got %+v, and the truth is %v", p, nodes, advice, m.of(p))
			}
		}
	})
}

func TestWinsAreQuickAndLossesSlow(t *testing.T) {
	m := minimax{}
	for seed := range 200 {
		p := smallToy(seed)
		if _, move := ask(t.Context(), t, ignorant(), p, game.Budget{}); m.of(p).outcome != Draw &&
			m.after(p, move) != m.of(p) {
			t.Errorf("%v: the move gives %v, want %v", p, m.after(p, move), m.of(p))
		}
	}
}

func TestOfKnownDrawsTheBestLookingIsPlayed(t *testing.T) {
	k := ignorant()
	k.Verdict = func(*toy) Verdict { return Exactly(Draw, 0) }
	for seed := range uint64(20) {
		p := endlessToy()
		p.seed = seed
		moves := p.Moves(nil)
		looks := func(move rules.Move) int {
			next := p
			next.Apply(move)
			if next.turn != p.turn {
				return -k.Evaluate(&next)
			}
			return k.Evaluate(&next)
		}
		// The budget lets it see each move three times:
		// to prove the draw, to sort out those that keep it, and to judge them.
		advice, move := ask(t.Context(), t, k, p, game.Budget{Nodes: 3*len(moves) - 1})
		if !advice.Proven || advice.Value != 0 ||
			slices.ContainsFunc(moves, func(other rules.Move) bool { return looks(other) > looks(move) }) {
			t.Errorf("%v: got %+v", p, advice)
		}
	}
}

func TestAForcedMoveIsNotPondered(t *testing.T) {
	p := endlessToy()
	for len(p.Moves(nil)) > 1 {
		p.seed++
	}
	advice, _ := ask(t.Context(), t, ignorant(), p, game.Budget{Nodes: 2 * forcedNodes})
	if advice.Nodes > forcedNodes {
		t.Errorf("got %+v", advice)
	}
}

// fuse is a context that ends after it has been asked so many times.
type fuse struct {
	context.Context
	polls int
}

func (f *fuse) Err() error {
	f.polls--
	if f.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledSearchStopsAndLeavesNoPages(t *testing.T) {
	useCores(t, 1) // a fuse is for one goroutine
	for polls := range 150 {
		advice, _ := ask(&fuse{t.Context(), polls}, t, ignorant(), endlessToy(), game.Budget{})
		if advice.Nodes > (polls+1)*pollEvery || advice.Proven || promisedPages.Load() != 0 {
			t.Fatalf("after %d polls: got %+v, with %d pages left", polls, advice, promisedPages.Load())
		}
	}
}

func TestNodesAllocateNothing(t *testing.T) {
	const nodes = 100_000
	allocations := testing.AllocsPerRun(
		1,
		func() { ask(t.Context(), t, misguided(), endlessToy(), game.Budget{Nodes: nodes}) },
	)
	if allocations > nodes/100 {
		t.Errorf("%d nodes made %v allocations", nodes, allocations)
	}
}

func TestASeedRepeatsItsAdviceAndOthersVaryIt(t *testing.T) {
	k := ignorant()
	p := endlessToy()
	for k.Evaluate = func(*toy) int { return 0 }; len(p.Moves(nil)) < 4; {
		p.seed++
	}
	for _, strength := range []game.Strength{game.Hard, game.Medium, game.Easy, game.Beginner} {
		played := map[rules.Move]bool{}
		for seed := range uint64(30) {
			budget := game.Budget{Nodes: 500, Strength: strength, Seed: seed}
			first, move := ask(t.Context(), t, k, p, budget)
			if again, _ := ask(t.Context(), t, k, p, budget); !reflect.DeepEqual(first, again) {
				t.Fatalf("%+v: got %+v, then %+v", budget, first, again)
			}
			played[move] = true
		}
		if len(played) != len(p.Moves(nil)) {
			t.Errorf("strength %d played only %v of equal moves", strength, played)
		}
	}
}

func TestTheMiddleLevelsDoNotMissAWinInOne(t *testing.T) {
	m := minimax{}
	chances := 0
	for seed := range 300 {
		p := smallToy(seed)
		p.left = 6
		if p.Result() != game.Playing || m.of(p) != (truth{Win, 1}) {
			continue
		}
		chances++
		for _, strength := range []game.Strength{game.Medium, game.Easy} {
			_, move := ask(t.Context(), t, ignorant(), p, game.Budget{Strength: strength, Seed: p.seed})
			if m.after(p, move) != m.of(p) {
				t.Errorf("%v: strength %d chose %v", p, strength, m.after(p, move))
			}
		}
	}
	if chances == 0 {
		t.Error("no toy had a win in one")
	}
}

func TestProspectsKeepTheirOrderShortOfCertain(t *testing.T) {
	var values []int
	for _, score := range []int{-finished, -100, -1, 0, 1, 100, finished} {
		values = append(values, prospects(score, 100))
	}
	if want := []int{-995, -499, -9, 0, 9, 499, 995}; !slices.Equal(values, want) {
		t.Errorf("got %v, want %v", values, want)
	}
}

func TestContested(t *testing.T) {
	for points, want := range map[[2]int]Verdict{
		{3, 2}:  Exactly(Win, 0),
		{2, 2}:  {Least: Draw, Most: Win},
		{1, 2}:  Unknown(),
		{-2, 2}: {Least: Loss, Most: Draw},
		{-3, 2}: Exactly(Loss, 0),
	} {
		if got := Contested(points[0], points[1]); got != want {
			t.Errorf("a lead of %d with %d left: got %v, want %v", points[0], points[1], got, want)
		}
	}
}
