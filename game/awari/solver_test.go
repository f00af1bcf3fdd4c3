package awari

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"parlour/game"
	"parlour/game/internal/arena"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var writeBook = flag.Bool("write-book", false, "solve the openings again and write book.txt, which takes a few minutes")

// bookPlies is how many moves may have been made in a position of the book, by
// the option stores. A game that feeds only its own stores is harder to solve.
var bookPlies = map[string]int{"both": 3, "own": 4}

// eachOpening visits the positions up to so many plies on, each before those that follow it.
// Each move adds a digit to the name.
func eachOpening(p position, name string, plies int, visit func(position, string)) {
	visit(p, name)
	if plies == 0 {
		return
	}
	for _, move := range p.Moves(nil) {
		next := p
		next.Apply(move)
		eachOpening(next, name+p.Format(move), plies-1, visit)
	}
}

func (s *solver) opening(p position) opening {
	for _, outcome := range []search.Outcome{search.Win, search.Draw} {
		fallsShort := func(move rules.Move) bool { return !s.reaches(&p, move, outcome) }
		best := slices.DeleteFunc(p.Moves(nil), fallsShort)
		if len(
			best,
		) > 0 {
			return opening{outcome, best}
		}
	}
	return opening{search.Loss, p.Moves(nil)}
}

func (o opening) String() (text string) {
	for name, outcome := range outcomeNames {
		if outcome == o.outcome {
			text = name + " "
		}
	}
	for _, move := range o.best {
		text += fmt.Sprint(move + 1)
	}
	return text
}

func TestBook(t *testing.T) {
	var text strings.Builder
	for _, stores := range []string{"both", "own"} {
		first := setOut(solvedBowls, stores == "own")
		s := newSolver(t.Context(), &first, math.MaxInt)
		eachOpening(first, stores+":", bookPlies[stores], func(p position, name string) {
			if *writeBook {
				fmt.Fprintln(&text, name, s.opening(p))
				return
			}
			checkAgainstReplies(t, p, name)
			if name == "both:444" || name == "both:123" {
				got, want := book()[p].String(), s.opening(p).String()
				if got != want {
					t.Errorf("%s: the book has %s, and the solver %s", name, got, want)
				}
			}
		})
	}
	if *writeBook {
		if err := os.WriteFile("book.txt", []byte(text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// checkAgainstReplies wants a position in the book, and its best moves to be those whose own entries keep its outcome.
func checkAgainstReplies(t *testing.T, p position, name string) {
	t.Helper()
	entry, found := book()[p]
	if !found {
		t.Fatalf("%s is not in the book", name)
	}
	for _, move := range p.Moves(nil) {
		next := p
		next.Apply(move)
		reply, found := book()[next]
		if next.turn != p.turn {
			reply.outcome = -reply.outcome
		}
		if found &&
			(reply.outcome > entry.outcome || slices.Contains(entry.best, move) != (reply.outcome == entry.outcome)) {
			t.Errorf("%s is %v, but bowl %d has the outcome %d", name, entry, move+1, reply.outcome)
		}
	}
}

// eachRandomPosition visits the unfinished positions of random games on eight bowls, by both rules for the stores.
func eachRandomPosition(games int, visit func(position)) {
	random := game.NewRandom(1)
	for i := range games {
		for p := setOut(solvedBowls, i%2 == 0); p.Result() == game.Playing; {
			visit(p)
			moves := p.Moves(nil)
			p.Apply(moves[random.Below(len(moves))])
		}
	}
}

func TestPackedBoardFollowsTheRules(t *testing.T) {
	eachRandomPosition(500, func(p position) {
		for _, move := range p.Moves(nil) {
			want := p
			want.Apply(move)
			lead := want.stored(p.turn) - want.stored(p.turn.Other())
			over := want.Result() != game.Playing
			got, gain := sowingsFor(&p).play(pack(&p), int(move))
			if gain != lead-p.lead() || got.over() != over || !over && got != pack(&want) {
				t.Fatalf("%s, bowl %d: got %x and a gain of %d, want %s", p.Board(), move+1, got, gain, want.Board())
			}
		}
	})
}

// The shared search is checked against brute force, and settles larger endgames than that can.
func TestSolverAgreesWithTheSharedSearch(t *testing.T) {
	compared := 0
	eachRandomPosition(6, func(p position) {
		if pack(&p).pebbles() > 24 {
			return
		}
		want, _ := estimate(t.Context(), rules.Start(p), game.Budget{Nodes: 100_000})
		if !want.Proven {
			return
		}
		compared++
		if _, got := newSolver(t.Context(), &p, math.MaxInt).solve(&p, p.Moves(nil)[0]); int(
			got,
		)*game.Certain != want.Value {
			t.Errorf("%s: the solver has %d, and the search %+v", p.Board(), got, want)
		}
	})
	if compared < 30 {
		t.Errorf("only %d positions were compared", compared)
	}
}

// BenchmarkSolver solves every position that comes just after the book.
// Later ones have fewer pebbles, and are mostly easier.
func BenchmarkSolver(b *testing.B) {
	for _, stores := range []string{"both", "own"} {
		b.Run(stores, func(b *testing.B) {
			var states []game.State
			eachOpening(setOut(solvedBowls, stores == "own"), "", bookPlies[stores]+1, func(p position, name string) {
				if len(name) > bookPlies[stores] {
					states = append(states, rules.Start(p))
				}
			})
			arena.Proofs(b, boardOf("bowls=8"), states)
		})
	}
}
