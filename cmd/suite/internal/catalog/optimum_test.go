package catalog_test

import (
	"errors"
	"strconv"
	"testing"

	"parlour/cmd/suite/internal/testkit/rulecases"
	"parlour/game"
)

// cost is what a move adds to a solution: minutes in bridge, and otherwise one.
func cost(id game.ID, before, after game.State) int {
	if id == "bridge" {
		return after.Score()[0] - before.Score()[0]
	}
	return 1
}

// requireOptimum checks that the advice is a proved win at exactly that cost or, if it is not winnable, says so.
func requireOptimum(t *testing.T, d *game.Definition, from game.State, optimum int, winnable bool) {
	t.Helper()
	advice, err := d.Advise(t.Context(), from, game.Budget{})
	if !winnable {
		if !errors.Is(err, game.ErrUnwinnable) {
			t.Fatalf("%s: got %+v and %v, though there is no win", from.Board(), advice, err)
		}
		return
	}
	if err != nil || !advice.Proven || advice.Value != optimum {
		t.Fatalf("%s: got %+v and %v, want %d proved", from.Board(), advice, err, optimum)
	}
	state := from
	spent := 0
	for _, move := range advice.Line {
		next, err := state.Play(move)
		if err != nil {
			t.Fatalf("%s: %s: %v", state.Board(), move, err)
		}
		spent += cost(d.ID, state, next)
		state = next
	}
	if state.Result() != game.Won || spent != optimum {
		t.Fatalf("%s: %v ends %s at a cost of %d", from.Board(), advice.Line, state.Result(), spent)
	}
}

func TestAdviceMeetsTheKnownOptima(t *testing.T) {
	for _, fact := range rulecases.Facts("optimum") {
		t.Run(fact.Code, func(t *testing.T) {
			optimum, err := strconv.Atoi(fact.Value)
			if err != nil && fact.Value != "unsolvable" {
				t.Fatal(err)
			}
			play := begin(t, fact.Code)
			requireOptimum(t, play.Definition, play.Current(), optimum, err == nil)
		})
	}
}

// bruteForce finds every unfinished position, and the least cost of a win from
// each board that has one, by lowering costs until none can be lowered.
func bruteForce(id game.ID, start game.State) ([]game.State, map[string]int) {
	type edge struct {
		from, to string
		cost     int
	}
	const won = "won"
	var edges []edge
	states := []game.State{start}
	seen := map[string]bool{start.Board(): true, won: true}
	for i := 0; i < len(states); i++ {
		for _, move := range states[i].Moves() {
			next, _ := states[i].Play(move)
			if next.Result() == game.Lost {
				continue
			}
			to := won
			if next.Result() == game.Playing {
				to = next.Board()
			}
			edges = append(edges, edge{states[i].Board(), to, cost(id, states[i], next)})
			if !seen[to] {
				seen[to] = true
				states = append(states, next)
			}
		}
	}
	least := map[string]int{won: 0}
	for lowered := true; lowered; {
		lowered = false
		for _, e := range edges {
			rest, winnable := least[e.to]
			known, found := least[e.from]
			if winnable && (!found || rest+e.cost < known) {
				least[e.from] = rest + e.cost
				lowered = true
			}
		}
	}
	return states, least
}

func TestAdviceAgreesWithBruteForceInEveryPosition(t *testing.T) {
	for _, code := range []string{
		"river", "river people=2", "river people=4 boat=2",
		"river people=5 boat=2", "river people=5 boat=3", "river people=5 boat=5",
		"bridge", "bridge young=0 middle=1 old=5", "bridge young=3 middle=3 old=3",
		"pykkari", "pykkari width=3 height=3", "pykkari width=3 height=9", "pykkari mode=drive width=11 height=13",
		"hanoi discs=4",
	} {
		t.Run(code, func(t *testing.T) {
			play := begin(t, code)
			states, least := bruteForce(play.Definition.ID, play.Current())
			for _, state := range states {
				optimum, winnable := least[state.Board()]
				requireOptimum(t, play.Definition, state, optimum, winnable)
			}
		})
	}
}

// BenchmarkOptimum times the proof in the hardest setting of each game.
func BenchmarkOptimum(b *testing.B) {
	hardest := []string{
		"river people=5 boat=3",
		"bridge young=5 middle=5 old=5",
		"pykkari mode=drive width=99 height=99",
	}
	for _, code := range hardest {
		b.Run(code, func(b *testing.B) {
			play := begin(b, code)
			for b.Loop() {
				if _, err := play.Definition.Advise(b.Context(), play.Current(), game.Budget{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
