// Package pacingtest checks the solvers of the games against the clock, by the rules alone.
package pacingtest

import (
	"errors"
	"testing"

	"parlour/game"
)

// Sizes lists every size at which a game can be dealt, the least first.
func Sizes(d *game.Definition) []int {
	option, _ := d.Option(game.SizeKey)
	var sizes []int
	for size := option.Min; size <= option.Max; size += max(1, option.Step) {
		sizes = append(sizes, size)
	}
	return sizes
}

// RequireWin asks for advice and checks that it is a humanly playable win. It
// returns when that comes, counted in ticks and chances to step.
func RequireWin(t testing.TB, d *game.Definition, from game.State, budget game.Budget) int {
	t.Helper()
	advice, err := d.Advise(t.Context(), from, budget)
	if err != nil {
		t.Fatalf("%s: %v", from.Board(), err)
	}
	at := place{from, budget.Steps, 0}
	for _, move := range advice.Line {
		at, err = at.after(move)
		if err != nil {
			t.Fatalf("%s: %v: %v", from.Board(), advice.Line, err)
		}
	}
	if at.Result() != game.Won {
		t.Fatalf("%s: %v does not win", from.Board(), advice.Line)
	}
	return at.time
}

// RequireSteps checks that the advice is a humanly playable win of that many steps.
func RequireSteps(t testing.TB, d *game.Definition, from game.State, want int) {
	t.Helper()
	RequireWin(t, d, from, game.Budget{})
	if advice, _ := d.Advise(t.Context(), from, game.Budget{}); advice.Value != want {
		t.Errorf("%s: %v has %d steps, want %d", from.Board(), advice.Line, advice.Value, want)
	}
}

// place is a position, the steps since the last tick, and the time so far.
type place struct {
	game.State
	steps, time int
}

// after makes a move. A tick lets the chances to step that were not used go by.
func (p place) after(move game.Move) (place, error) {
	next, err := p.Play(move)
	switch {
	case move == game.Tick:
		return place{next, 0, p.time + game.StepsPerTick + 1 - p.steps}, err
	case p.steps >= game.StepsPerTick:
		return p, errors.New("too many steps between two ticks")
	}
	return place{next, p.steps + 1, p.time + 1}, err
}

// RequireQuickest compares the advice with a search of all that a person could
// do, and reports whether the position can be won. Positions with one key must play alike.
func RequireQuickest[K comparable](
	t testing.TB, d *game.Definition, from game.State, steps int, key func(game.State) K,
) bool {
	t.Helper()
	budget := game.Budget{Steps: steps}
	want, winnable := quickest(place{from, steps, 0}, key)
	if !winnable {
		if advice, err := d.Advise(t.Context(), from, budget); !errors.Is(err, game.ErrUnwinnable) {
			t.Fatalf("%s after %d steps cannot be won, but got %v, %v", from.Board(), steps, advice.Line, err)
		}
		return false
	}
	got := RequireWin(t, d, from, budget)
	if got != want {
		t.Fatalf("%s after %d steps: won at %d, want %d", from.Board(), steps, got, want)
	}
	return true
}

// quickest tries every move from every place, in order of time.
func quickest[K comparable](start place, key func(game.State) K) (time int, winnable bool) {
	type visit struct {
		key   K
		steps int
	}
	seen := map[visit]bool{}
	for due := map[int][]place{0: {start}}; len(due) > 0; time++ {
		for _, p := range due[time] {
			if p.Result() == game.Won {
				return time, true
			}
			v := visit{key(p.State), p.steps}
			if !seen[v] {
				seen[v] = true
				for _, move := range p.Moves() {
					if next, err := p.after(move); err == nil {
						due[next.time] = append(due[next.time], next)
					}
				}
			}
		}
		delete(due, time)
	}
	return 0, false
}

// RequireHintsWin asks afresh before every move, plays only the first move of
// each answer, and checks that this wins as soon as the first answer promised.
func RequireHintsWin(t testing.TB, d *game.Definition, from game.State) {
	t.Helper()
	promised := RequireWin(t, d, from, game.Budget{})
	for at := (place{from, 0, 0}); at.Result() != game.Won; {
		advice, err := d.Advise(t.Context(), at.State, game.Budget{Steps: at.steps})
		if err == nil {
			at, err = at.after(advice.Line[0])
		}
		if err != nil || at.time > promised {
			t.Fatalf("from %s the hints are at time %d of %d: %v", from.Board(), at.time, promised, err)
		}
	}
}
