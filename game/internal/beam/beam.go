// Package beam shortens the solution of a puzzle by beam search.
//
// A beam search goes forward one move at a time and keeps only the most
// promising positions at each depth. Shorten runs it again and again, twice as
// wide each time, so it has an answer early and a better one later. A run that
// had room for every position worth keeping proves the answer shortest.
package beam

import (
	"context"

	"parlour/game"
	"parlour/game/internal/rules"
)

// Step is a move, as its puzzle numbers it.
type Step uint8

// noStep stands for the step that led to a starting position. No puzzle may use its number.
const noStep Step = 255

// Puzzle is what the search needs to know about a puzzle whose positions are of type N.
type Puzzle[N comparable] interface {
	// Expand offers each step from a position. It may leave out the one that undoes last.
	Expand(node *N, last Step, offers *Offers)
	// Apply makes a step in place, and returns a hash of the new position with all 64 bits well mixed.
	Apply(node *N, step Step) uint64
}

// Solution is the shortest line that was found.
type Solution struct {
	// Steps lead from the start to a win.
	Steps []Step
	// Proven says that there is no shorter one.
	Proven bool
	// Nodes is the number of positions that were expanded.
	Nodes int
}

// Advice writes the solution in a game's notation.
func (s Solution) Advice(from game.State, move func(Step) rules.Move) game.Advice {
	line := make([]rules.Move, len(s.Steps))
	for i, step := range s.Steps {
		line[i] = move(step)
	}
	return game.Advice{
		Line:   rules.Line(from, line),
		Value:  len(line),
		Proven: s.Proven,
		Depth:  len(line),
		Nodes:  s.Nodes,
	}
}

// These limits keep a search within about 60 MiB.
const (
	maxWidth = 1 << 17
	maxLinks = 1 << 23 // width times depth
)

// Shorten looks for a shorter solution than a known one. The starts are one
// unsolved position, once for each aim that would solve it. It stops when the
// context ends, the budget is spent, the solution is proved shortest or no
// wider beam fits in memory.
func Shorten[N comparable](
	ctx context.Context, puzzle Puzzle[N], starts []N, known []Step, budget game.Budget,
) Solution {
	s := search[N]{ctx: ctx, puzzle: puzzle, limit: budget.Nodes}
	s.best.Steps = s.withoutLoops(starts[0], known)
	const firstWidth = 16
	for width := firstWidth; s.fits(width); width *= 2 {
		s.run(starts, width)
		if s.best.Proven || s.stopped {
			break
		}
	}
	return s.best
}
