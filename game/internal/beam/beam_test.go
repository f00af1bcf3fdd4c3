package beam

import (
	"context"
	"slices"
	"testing"

	"parlour/game"
)

// counting is the puzzle of reaching a goal by adding one, taking one away and doubling.
// Its score is greedy, so a narrow beam misses the shortest way.
type counting struct{ goal int }

const (
	stepKinds = 3
	modulus   = 5003
)

func (counting) Apply(n *int, step Step) uint64 {
	*n = [stepKinds]int{*n + 1, *n + modulus - 1, *n * 2}[step] % modulus
	return game.NewRandom(uint64(*n)).Uint64()
}

func (c counting) Expand(n *int, _ Step, offers *Offers) {
	for step := range Step(stepKinds) {
		next := *n
		c.Apply(&next, step)
		away := max(next-c.goal, c.goal-next)
		offers.Add(step, min(1, away), away)
	}
}

// distances is breadth-first search from 0.
func distances() map[int]int {
	found := map[int]int{0: 0}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for step := range Step(stepKinds) {
			next := queue[0]
			counting{}.Apply(&next, step)
			if _, seen := found[next]; !seen {
				found[next] = found[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return found
}

func (c counting) shorten(ctx context.Context, t *testing.T, nodes int) Solution {
	t.Helper()
	oneByOne := make([]Step, c.goal)
	solution := Shorten(ctx, c, []int{0}, oneByOne, game.Budget{Nodes: nodes})
	n := 0
	for _, step := range solution.Steps {
		c.Apply(&n, step)
	}
	if n != c.goal {
		t.Fatalf("%v leads to %d, not %d", solution.Steps, n, c.goal)
	}
	return solution
}

func TestOnlyTheShortestIsProved(t *testing.T) {
	truth := distances()
	missed := 0
	for goal := 1; goal < modulus; goal += 97 {
		for _, nodes := range []int{100, 400, 3000, 0} {
			got := counting{goal}.shorten(t.Context(), t, nodes)
			shortest := len(got.Steps) == truth[goal]
			if got.Proven && !shortest || nodes == 0 && !got.Proven || nodes > 0 && got.Nodes > nodes {
				t.Errorf("goal %d, %d nodes: got %+v, and the shortest has %d steps", goal, nodes, got, truth[goal])
			}
			if !shortest && len(got.Steps) < goal {
				missed++
			}
		}
	}
	if missed == 0 {
		t.Error("no beam was too narrow, so false proofs were not put to the test")
	}
}

func TestAnEndedContextLeavesTheKnownSolution(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if got := (counting{50}).shorten(ctx, t, 0); len(got.Steps) != 50 || got.Proven || got.Nodes > 0 {
		t.Fatalf("got %+v", got)
	}
}

func TestOffersKeepTheBestInOrder(t *testing.T) {
	const width = 8
	offers := newOffers(width)
	random := game.NewRandom(1)
	offers.reset(2)
	var all, kept []int
	for range 500 {
		all = append(all, random.Below(200))
		offers.Add(0, 1, all[len(all)-1])
		offers.Add(0, 2, 0) // too far from a win to be of use
	}
	for _, offer := range offers.sort()[:width] {
		kept = append(kept, int(offer.score))
	}
	slices.Sort(all)
	if !slices.Equal(kept, all[:width]) || !offers.dropped {
		t.Fatalf("kept %v, want %v", kept, all[:width])
	}
}

func TestLoopsAreCutFromTheKnownSolution(t *testing.T) {
	const up, down, double Step = 0, 1, 2
	known := []Step{up, down, up, up, double, down, down, up, double, up}
	got := Shorten(t.Context(), counting{7}, []int{0}, known, game.Budget{Nodes: 1})
	if want := []Step{up, up, up, double, up}; !slices.Equal(got.Steps, want) {
		t.Fatalf("got %v, want %v", got.Steps, want)
	}
}
