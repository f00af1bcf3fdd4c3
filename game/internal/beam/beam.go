// Package beam shortens the solution of a puzzle by beam search.
//
// A beam search goes forward one move at a time and keeps only the most
// promising positions at each depth. Shorten runs it again and again, twice as
// wide each time, so it has an answer early and a better one later. A run that
// had room for every position worth keeping proves the answer shortest.
package beam

import (
	"context"
	"math/bits"
	"slices"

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
	return game.Advice{Line: rules.Line(from, line), Value: len(line), Proven: s.Proven, Depth: len(line), Nodes: s.Nodes}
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
func Shorten[N comparable](ctx context.Context, puzzle Puzzle[N], starts []N, known []Step, budget game.Budget) Solution {
	s := search[N]{ctx: ctx, puzzle: puzzle, limit: budget.Nodes}
	s.best.Steps = s.withoutLoops(starts[0], known)
	const firstWidth = 16
	for width := firstWidth; width <= maxWidth && width*len(s.best.Steps) <= maxLinks && !s.best.Proven && !s.stopped; width *= 2 {
		s.run(starts, width)
	}
	return s.best
}

type search[N comparable] struct {
	ctx     context.Context
	puzzle  Puzzle[N]
	limit   int
	stopped bool
	best    Solution

	layer, next []N
	// trail says how each position of each layer was reached.
	trail  [][]link
	offers Offers
	// seen holds the hashes of recent positions. One that is overwritten is merely searched twice.
	seen []uint64
}

// run makes one beam search, for a solution shorter than the best so far.
func (s *search[N]) run(starts []N, width int) {
	s.layer = append(make([]N, 0, width), starts...)
	s.next = make([]N, 0, width)
	s.trail = [][]link{slices.Repeat([]link{link(noStep)}, len(starts))}
	s.seen = make([]uint64, 1<<bits.Len(uint(max(4*width-1, 1<<12))))
	s.offers = newOffers(width)
	for len(s.layer) > 0 {
		s.offers.reset(len(s.best.Steps) - len(s.trail))
		s.expand()
		if s.offers.solved {
			s.best.Steps = s.withoutLoops(starts[0], s.retrace(s.offers.solution))
			break
		}
		s.advance(width)
		if s.stopped {
			return
		}
	}
	s.best.Proven = !s.offers.dropped
}

// poll looks at the context now and then in a loop, and reports whether to go on.
func (s *search[N]) poll(i int) bool {
	const every = 256
	s.stopped = s.stopped || i%every == 0 && s.ctx.Err() != nil
	return !s.stopped
}

// expand gathers the offers of the whole layer, unless one of them solves the puzzle.
func (s *search[N]) expand() {
	for i, reached := range s.trail[len(s.trail)-1] {
		s.stopped = s.stopped || s.limit > 0 && s.best.Nodes == s.limit
		if s.offers.solved || !s.poll(i) {
			return
		}
		s.best.Nodes++
		s.offers.parent = i
		s.puzzle.Expand(&s.layer[i], reached.step(), &s.offers)
	}
}

// advance makes the next layer of the best offers that lead somewhere new.
func (s *search[N]) advance(width int) {
	if s.stopped {
		return
	}
	offers := s.offers.sort()
	links := make([]link, 0, min(width, len(offers)))
	next := s.next[:0]
	for i, offer := range offers {
		if len(next) == width || !s.poll(i) {
			s.offers.dropped = true
			break
		}
		next = append(next, s.layer[offer.parent()])
		hash := s.puzzle.Apply(&next[len(links)], offer.step())
		slot := &s.seen[hash&uint64(len(s.seen)-1)]
		if *slot != hash {
			*slot = hash
			links = append(links, offer.link)
		}
		next = next[:len(links)] // takes the position off again if it was seen before
	}
	s.layer, s.next, s.trail = next, s.layer, append(s.trail, links)
}

// retrace follows the trail back from a link that leaves the last layer.
func (s *search[N]) retrace(last link) []Step {
	steps := make([]Step, len(s.trail))
	for depth, links := range slices.Backward(s.trail) {
		steps[depth], last = last.step(), links[last.parent()]
	}
	return steps
}

// withoutLoops cuts from a line each stretch that comes back to where it began.
func (s *search[N]) withoutLoops(node N, steps []Step) (direct []Step) {
	nodes := make([]N, len(steps)+1)
	lastVisit := make(map[N]int, len(steps))
	nodes[0] = node
	for i, step := range steps {
		nodes[i+1] = nodes[i]
		s.puzzle.Apply(&nodes[i+1], step)
		lastVisit[nodes[i+1]] = i + 1
	}
	for i := lastVisit[node]; i < len(steps); i = lastVisit[nodes[i+1]] {
		direct = append(direct, steps[i])
	}
	return direct
}
