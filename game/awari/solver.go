package awari

import (
	"context"
	"slices"

	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// solver searches to the end of the game. It asks only whether the mover can
// gain as much as is needed, and so proves far less than the exact score.
type solver struct {
	ctx             context.Context
	sowings         *sowings
	memory          memory
	nodes, maxNodes int
	stopped         bool // whatever is returned from then on means nothing
}

func newSolver(ctx context.Context, p *position, maxNodes int) *solver {
	return &solver{ctx: ctx, sowings: sowingsFor(p), maxNodes: maxNodes, stopped: ctx.Err() != nil}
}

// solve returns a best move and its outcome. The favourite is chosen if no move is better.
func (s *solver) solve(p *position, favourite rules.Move) (rules.Move, search.Outcome) {
	others := slices.DeleteFunc(p.Moves(nil), func(move rules.Move) bool { return move == favourite })
	for _, outcome := range []search.Outcome{search.Win, search.Draw} {
		for _, move := range append([]rules.Move{favourite}, others...) {
			if s.reaches(p, move, outcome) {
				return move, outcome
			}
		}
	}
	return favourite, search.Loss
}

// reaches reports whether a move makes sure of a win, or of at least a draw.
func (s *solver) reaches(p *position, move rules.Move, outcome search.Outcome) bool {
	next, gain := s.sowings.play(pack(p), int(move))
	need := int(outcome) - p.lead()
	return s.follow(option{board: next, gain: gain}, need) >= need
}

// option is a move, as the board that it leads to and what it gains at once.
type option struct {
	board      packed
	gain, rank int
}

// follow is gain for the player who chooses an option.
func (s *solver) follow(o option, need int) int {
	switch {
	case o.board.over():
		return o.gain
	case o.board&secondMove != 0:
		return o.gain + s.gain(o.board, need-o.gain)
	}
	return o.gain - s.gain(o.board, o.gain-need+1)
}

// gain says how much the mover's lead will grow with best play: at least the
// result, if that meets the need, and otherwise at most the result.
func (s *solver) gain(b packed, need int) int {
	if !s.visit() {
		return 0
	}
	var buffer [solvedBowls]option
	best := -solvedPebbles
	open := buffer[:0] // the moves that what is known does not settle
	before := s.nodes
	for bowl := range solvedBowls {
		if b.count(bowl) == 0 {
			continue
		}
		next, gain := s.sowings.play(b, bowl)
		least, most := s.bounds(next, need-gain)
		switch {
		case gain+least >= need:
			return gain + least
		case gain+most < need:
			best = max(best, gain+most)
		default:
			open = append(open, option{board: next, gain: gain})
		}
	}
	s.order(open, b.pebbles())
	for _, o := range open {
		best = max(best, s.follow(o, need))
		if best >= need {
			break
		}
	}
	known := s.memory.shelf(b).keep(b, s.nodes-before)
	if best >= need {
		known.least = int8(best)
	} else {
		known.most = int8(best)
	}
	return best
}

// bounds is what is known already of the further gain of the player who has
// moved to a board. Memory is slow, so it is not asked if counting settles the need.
func (s *solver) bounds(b packed, need int) (least, most int) {
	stake := b.stake()
	if need <= -stake || need > stake {
		return -stake, stake
	}
	known := s.memory.shelf(b).recall(b)
	if b&secondMove != 0 {
		return int(known.least), int(known.most)
	}
	return -int(known.most), -int(known.least)
}

// visit counts a position, or stops the solver if it may look at no more.
func (s *solver) visit() bool {
	const pollEvery = 128
	outOfTime := s.nodes%pollEvery == 0 && s.ctx.Err() != nil
	s.stopped = s.stopped || s.nodes >= s.maxNodes || outOfTime
	if !s.stopped {
		s.nodes++
	}
	return !s.stopped
}
