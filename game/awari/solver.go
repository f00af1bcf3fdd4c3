package awari

import (
	"context"
	"math"
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

var estimate = search.Adviser(knowledge)

// advise is the shared search, except that at full strength it solves a board of eight bowls outright.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	if budget.Strength != game.Hard || p.bowls != solvedBowls {
		return estimate(ctx, state, budget)
	}
	if budget.Nodes <= 0 {
		budget.Nodes = math.MaxInt
	}
	// A short search gives an answer in case time runs out, and the move to try first.
	const shortSearch = 40_000 // nodes
	advice, err := estimate(ctx, state, game.Budget{Nodes: min(budget.Nodes, shortSearch), Seed: budget.Seed})
	if err != nil || advice.Proven {
		return advice, err
	}
	move, _ := p.Parse(string(advice.Line[0]))
	var outcome search.Outcome
	if known, inBook := book()[p]; inBook {
		outcome = known.outcome
		if outcome != search.Loss { // in a lost game the search knows best how to resist
			move = known.best[game.NewRandom(budget.Seed).Below(len(known.best))]
		}
	} else {
		s := newSolver(ctx, &p, budget.Nodes-advice.Nodes)
		move, outcome = s.solve(&p, move)
		advice.Nodes += s.nodes
		if s.stopped {
			return advice, nil
		}
	}
	advice.Line = rules.Line(state, []rules.Move{move})
	advice.Value = int(outcome) * game.Certain
	advice.Proven = true
	return advice, nil
}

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
	s := &solver{ctx: ctx, sowings: sowingsToBoth(), maxNodes: maxNodes, stopped: ctx.Err() != nil}
	if p.ownStores {
		s.sowings = sowingsToOwn()
	}
	return s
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
	open := buffer[:0]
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
	s.stopped = s.stopped || s.nodes >= s.maxNodes || s.nodes%pollEvery == 0 && s.ctx.Err() != nil
	if !s.stopped {
		s.nodes++
	}
	return !s.stopped
}

// order puts first the options that look best and are quickest to prove: those
// that leave few pebbles and few replies. The fuller the board, the further it
// pays to look. The numbers gave the smallest searches in trials.
func (s *solver) order(options []option, pebbles int) {
	if len(options) < 2 {
		return
	}
	const (
		fewPebbles, pebblesPerTurn       = 24, 4 // for each so many beyond the few, it looks one turn further
		gainWorth, pebbleCost, replyCost = 5, 2, 3
	)
	turns := max(0, (pebbles-fewPebbles)/pebblesPerTurn)
	for i, o := range options {
		opponent := o.board
		if o.board&secondMove != 0 {
			opponent = o.board.turned()
		}
		o.rank = gainWorth*s.guess(o, turns, -solvedPebbles, solvedPebbles) - pebbleCost*o.board.pebbles() - replyCost*opponent.choices()
		for ; i > 0 && options[i-1].rank < o.rank; i-- {
			options[i] = options[i-1]
		}
		options[i] = o
	}
}

// guess estimates an option's gain, by alpha-beta over some more turns.
func (s *solver) guess(o option, turns, alpha, beta int) int {
	switch {
	case turns == 0 || o.board.over() || !s.visit():
		return o.gain
	case o.board&secondMove != 0:
		return o.gain + s.guessBest(o.board, turns, alpha-o.gain, beta-o.gain)
	}
	return o.gain - s.guessBest(o.board, turns-1, o.gain-beta, o.gain-alpha)
}

// guessBest is the best guess among the moves on a board.
func (s *solver) guessBest(b packed, turns, alpha, beta int) int {
	for bowl := solvedBowls - 1; bowl >= 0 && alpha < beta; bowl-- {
		if b.count(bowl) > 0 {
			next, gain := s.sowings.play(b, bowl)
			alpha = max(alpha, s.guess(option{board: next, gain: gain}, turns, alpha, beta))
		}
	}
	return alpha
}
