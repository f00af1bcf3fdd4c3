package beam

import (
	"context"
	"math/bits"
	"slices"
)

// search is the state of one call of Shorten.
type search[N comparable] struct {
	ctx     context.Context
	puzzle  Puzzle[N]
	limit   int  // the most nodes to expand, if above zero
	stopped bool // the time or the budget has run out
	best    Solution

	// layer holds the positions at the present depth, and spare is room for those at the next.
	layer, spare []N
	// trail says how each position of each layer was reached.
	trail  [][]link
	offers Offers
	// seen holds the hashes of recent positions. One that is overwritten is merely searched twice.
	seen []uint64
}

// fits reports whether a beam of that width stays within the limits of memory.
func (s *search[N]) fits(width int) bool {
	return width <= maxWidth && width*len(s.best.Steps) <= maxLinks
}

// seenSize is the length of search.seen for a width: a power of two, with several slots for each position.
func seenSize(width int) int {
	const (
		slotsEach = 4
		smallest  = 1 << 12
	)
	return 1 << bits.Len(uint(max(slotsEach*width-1, smallest)))
}

// run makes one beam search, for a solution shorter than the best so far.
func (s *search[N]) run(starts []N, width int) {
	s.layer = append(make([]N, 0, width), starts...)
	s.spare = make([]N, 0, width)
	s.trail = [][]link{slices.Repeat([]link{link(noStep)}, len(starts))}
	s.seen = make([]uint64, seenSize(width))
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
	if i%every == 0 && s.ctx.Err() != nil {
		s.stopped = true
	}
	return !s.stopped
}

// expand gathers the offers of the whole layer, unless one of them solves the puzzle.
func (s *search[N]) expand() {
	for i, reached := range s.trail[len(s.trail)-1] {
		if s.limit > 0 && s.best.Nodes == s.limit {
			s.stopped = true
		}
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
	next := s.spare[:0]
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
	s.spare = s.layer
	s.layer = next
	s.trail = append(s.trail, links)
}

// retrace follows the trail back from a link that leaves the last layer.
func (s *search[N]) retrace(last link) []Step {
	steps := make([]Step, len(s.trail))
	for depth, links := range slices.Backward(s.trail) {
		steps[depth] = last.step()
		last = links[last.parent()]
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
