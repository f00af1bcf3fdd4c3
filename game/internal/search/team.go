package search

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"parlour/game"
)

const (
	// mostHelpers is where more cores would gain little, and only make the machine hot.
	mostHelpers = 7
)

// busyCores counts the searches and helpers that are running, so that several searches share the machine.
var busyCores atomic.Int64

// deepenTogether is deepen with a helper on each idle core. The helpers search the same position, each in its own
// order. They share only the table, where each finds much of its work already done by the others.
//
// A search that is bounded by nodes has no helper, so that its seed gives the same move on every machine.
func (s *searcher[P, R]) deepenTogether() choice {
	if s.maxNodes != math.MaxInt {
		return s.deepen()
	}
	count := takeCores()
	defer busyCores.Add(-int64(1 + count))

	s.teamSize = 1 + count
	ctx, dismiss := context.WithCancel(s.ctx)
	helpers := make([]*searcher[P, R], count)
	choices := make([]choice, count)
	var team sync.WaitGroup
	for i := range helpers {
		helpers[i] = s.newHelper(ctx, 1+i)
		team.Go(func() { choices[i] = helpers[i].deepen() })
	}
	best := s.deepen()
	dismiss()
	team.Wait()

	for i, helper := range helpers {
		s.nodes += helper.nodes
		if choices[i].surerThan(best) {
			best = choices[i]
		}
	}
	return best
}

// takeCores counts the caller as busy, and as many helpers as there are idle cores. It returns their number.
func takeCores() (helpers int) {
	idle := runtime.GOMAXPROCS(0) - int(busyCores.Add(1))
	helpers = max(0, min(idle, mostHelpers))
	busyCores.Add(int64(helpers))
	return helpers
}

// newHelper returns another searcher of the same root and table.
func (s *searcher[P, R]) newHelper(ctx context.Context, number int) *searcher[P, R] {
	root := &s.stack[0]
	helper := newSearcher[P, R](ctx, s.Knowledge, root.position, game.Budget{Seed: s.random.Uint64()}, s.table)
	helper.stack[0].moves = slices.Clone(root.moves)
	helper.seed = s.seed // it shuffles by its own, but likes the same moves
	helper.number = number
	helper.teamSize = s.teamSize
	return helper
}

// surerThan reports whether a choice is proved where another is not, or else comes from a deeper search.
// At the first depth each may have studied only some of the moves, and there the higher score counts.
func (c choice) surerThan(other choice) bool {
	switch {
	case c.proof.settled() || other.proof.settled():
		return !other.proof.settled()
	case c.depth == 1 && other.depth == 1:
		return c.score > other.score
	}
	return c.depth > other.depth
}
