package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"parlour/game"
)

// mostHelpers is where more cores would gain little, and only make the machine hot.
const mostHelpers = 7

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
	var team sync.WaitGroup
	breakUp := func() {
		dismiss()
		team.Wait()
	}
	defer breakUp() // even after a panic, no helper may outlive the table
	reports := make([]report, count)
	for i := range reports {
		helper := s.newHelper(ctx, 1+i)
		team.Go(func() { reports[i] = helper.help() })
	}
	best := s.deepen()
	breakUp()

	for _, report := range reports {
		if report.failure != nil {
			panic(report.failure)
		}
		s.nodes += report.nodes
		s.longProof = cmp.Or(report.longProof, s.longProof)
		if report.best.surerThan(best) {
			best = report.best
		}
	}
	return best
}

// report is what a helper has done.
type report struct {
	best      choice
	longProof *longProof
	nodes     int
	failure   error
}

// help is a helper's whole work. A panic is handed to the leader, whose caller can recover from it.
func (s *searcher[P, R]) help() (done report) {
	defer func() {
		if cause := recover(); cause != nil {
			done.failure = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	done.best = s.deepen()
	done.longProof = s.longProof
	done.nodes = s.nodes
	return done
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
