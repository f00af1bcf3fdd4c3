package search

import (
	"context"
	"math"
	"runtime"

	"parlour/game"
	"parlour/game/internal/network"
	"parlour/game/internal/rules"
)

const (
	maxPly    = 250
	pollEvery = 64 // nodes
	// yieldEvery so many nodes, a search lets other goroutines run. With a search on every
	// core, the window and the timers would otherwise wait up to 10 ms for each turn.
	yieldEvery = 16 * pollEvery
)

// frame is the workspace of one ply.
type frame[P any] struct {
	position P
	turn     game.Player
	moves    []rules.Move
	ranks    []int32
	killer   rules.Move // the last move to refute a position at this ply
}

// searcher is one search. Once it has stopped, the values it returns mean nothing.
type searcher[P any, R rules.Position[P]] struct {
	Knowledge[P]
	ctx     context.Context
	seed    uint64
	random  *game.Random
	stack   [maxPly + 1]frame[P]
	table   *table
	history history
	// judges, if there are any, evaluate in place of Evaluate. Each player has one, as their pictures are most alike.
	judges  []network.Judge
	picture network.Picture

	nodes, maxNodes int
	stopped         bool
	// filled counts the empty places of the table that were filled since the last poll.
	filled int
	// prover is there once a proof has been attempted. It has had provingNodes of the nodes, and may have a longProof.
	prover       *prover[P, R]
	provingNodes int
	longProof    *longProof
	// number is the searcher's place in a team of teamSize. The leader's is zero.
	number, teamSize int
	// studying is set once Study has taken the place of Evaluate.
	studying bool
	// solving is set while only the outcome is in question, and nothing is estimated.
	solving bool
	// polishing is set once the root is won or lost, and only the length of the game is in question.
	polishing bool
}

func newSearcher[P any, R rules.Position[P]](
	ctx context.Context, knowledge Knowledge[P], root P, budget game.Budget, memory *table,
) *searcher[P, R] {
	s := &searcher[P, R]{
		Knowledge: knowledge,
		ctx:       ctx,
		seed:      budget.Seed,
		random:    game.NewRandom(budget.Seed),
		table:     memory,
		maxNodes:  math.MaxInt,
		teamSize:  1,
	}
	if budget.Nodes > 0 {
		s.maxNodes = budget.Nodes
	}
	for ply := range s.stack {
		s.stack[ply].killer = rules.None
	}
	s.stack[0].position = root
	s.stack[0].turn = R(&root).Turn()
	if budget.Strength == game.Hard && knowledge.Network != nil {
		s.judgeBy(knowledge.Network(&root))
	}
	return s
}

// visit counts a position, or stops the search if it may look at no more.
func (s *searcher[P, R]) visit() bool {
	if s.nodes%pollEvery == pollEvery-1 {
		s.poll()
	}
	s.stopped = s.stopped || s.nodes >= s.maxNodes
	if s.stopped {
		return false
	}
	s.nodes++
	return true
}

// ration lets some work have so many more nodes. The search has stopped afterward only if its whole budget is spent.
func (s *searcher[P, R]) ration(nodes int, work func()) {
	allowed := s.maxNodes
	s.maxNodes = min(allowed, s.nodes+nodes)
	work()
	s.maxNodes = allowed
	s.stopped = s.ctx.Err() != nil || s.nodes >= allowed
}

// poll does what need not be done at every position.
func (s *searcher[P, R]) poll() {
	s.table.grow(s.ctx, s.filled)
	s.filled = 0
	if s.nodes%yieldEvery == yieldEvery-1 {
		runtime.Gosched()
	}
	s.stopped = s.ctx.Err() != nil
}

// try makes a move at a ply and returns its value for the mover, who may have the next turn too.
func (s *searcher[P, R]) try(ply int, move rules.Move, depth, alpha, beta int) value {
	if !s.visit() {
		return value{}
	}
	parent := &s.stack[ply]
	child := &s.stack[ply+1]
	child.position = parent.position
	position := R(&child.position)
	position.Apply(move)
	result := position.Result()
	if result != game.Playing {
		return ending(OutcomeFor(parent.turn, result), ply+1)
	}
	child.turn = position.Turn()
	if child.turn == parent.turn {
		return s.search(ply+1, depth, alpha, beta)
	}
	return s.search(ply+1, depth, -beta, -alpha).flipped()
}

// search returns the value of the unfinished position at a ply. The mover is sure of alpha elsewhere, and
// the opponent can hold them to beta elsewhere, so a score outside these two is only a bound.
// It asks the game's Verdict first, then the table, and only then tries the moves.
func (s *searcher[P, R]) search(ply, depth, alpha, beta int) value {
	f := &s.stack[ply]
	known := unproved
	if s.Verdict != nil {
		verdict := s.Verdict(&f.position)
		known = proof{verdict.Least, verdict.Most}
		switch {
		case !known.settled(): // it only narrows the search below
		case verdict.Plies > 0 || known.least == Draw:
			return ending(known.least, ply+verdict.Plies)
		case depth <= 0 || !s.polishing:
			return value{int(known.least)*decided + s.evaluate(f), known}
		}
	}
	if depth <= 0 || ply == maxPly {
		return s.quiesce(ply, known, alpha, beta)
	}

	key := scramble(s.Hash(&f.position))
	first := rules.None
	stored, found := s.table.find(key)
	if found {
		known = known.and(stored.proof())
		first = stored.move
		score := nearer(int(stored.score), -ply)
		deepEnough := int(stored.depth) >= depth || (known.settled() && !s.polishing)
		if deepEnough && stored.answers(score, alpha, beta) {
			return known.within(score)
		}
	}
	low, high := known.scores()
	switch {
	case low >= beta || low == high:
		return value{low, known}
	case high <= alpha:
		return value{high, known}
	}

	if score, ahead := s.farAhead(f, depth, alpha, beta); ahead {
		return known.within(score)
	}
	best, move := s.expand(ply, first, depth, alpha, beta)
	if s.stopped {
		return value{}
	}
	best = known.and(best.proof).within(best.score)
	var bounds bound
	if best.score > alpha {
		bounds = atLeast
		first = move
	}
	if best.score < beta {
		bounds |= atMost
	}
	s.filled += s.table.store(entry{
		key:   key,
		move:  first,
		score: int16(nearer(best.score, ply)),
		depth: uint8(depth),
		facts: packFacts(bounds, best.proof),
	})
	return best
}

// expand searches the moves at a ply, beginning with first if that is one of them, and returns the best.
func (s *searcher[P, R]) expand(ply int, first rules.Move, depth, alpha, beta int) (best value, bestMove rules.Move) {
	f := &s.stack[ply]
	f.moves = s.candidates(f)
	if len(f.moves) == 1 {
		return s.try(ply, f.moves[0], depth, alpha, beta), f.moves[0] // a forced move costs no depth
	}
	unranked := 0 // the table's move needs no rank, and often spares the others theirs
	if first != rules.None && f.bringForward(first) {
		unranked = 1
	}
	best = worst()
	for i := range f.moves {
		if i == unranked {
			s.rank(f, i)
		}
		reduction := 0
		if i >= unranked {
			promise := f.pick(i)
			if best.score > -leastWin && !s.polishing && !s.solving {
				reduction = s.reduction(promise, i, depth)
			}
		}
		if reduction >= depth { // the rest are skipped, so any of them might win
			best.proof.most = Win
			break
		}
		tried := s.probe(ply, f.moves[i], i == 0, depth-1, reduction, alpha, beta)
		if s.stopped {
			break
		}
		best.proof = best.proof.or(tried.proof)
		if tried.score > best.score {
			best.score = tried.score
			bestMove = f.moves[i]
			alpha = max(alpha, tried.score)
		}
		if alpha >= beta { // the opponent will not allow this position, so the other moves do not matter
			f.killer = bestMove
			s.history.reward(f.turn, bestMove, depth)
			if i < len(f.moves)-1 {
				best.proof.most = Win
			}
			break
		}
	}
	return best, bestMove
}

// probe is try for a move that, unless it is the first, will probably not beat
// alpha. That is cheaper to show, and only a surprise is searched in full.
func (s *searcher[P, R]) probe(ply int, move rules.Move, first bool, depth, reduction, alpha, beta int) value {
	cheaper := reduction > 0 || (depth > 0 && beta > alpha+1)
	if !first && cheaper {
		tried := s.try(ply, move, depth-reduction, alpha, alpha+1)
		if tried.score <= alpha || (tried.score >= beta && reduction == 0) {
			return tried
		}
	}
	return s.try(ply, move, depth, alpha, beta)
}

// quiesce evaluates a position at the horizon, once its forcing moves are played out.
func (s *searcher[P, R]) quiesce(ply int, known proof, alpha, beta int) value {
	f := &s.stack[ply]
	score := s.evaluate(f)
	if s.Forcing == nil || ply == maxPly || score >= beta {
		return known.within(score)
	}
	f.moves = s.Forcing(&f.position, f.moves[:0])
	for _, move := range f.moves {
		tried := s.try(ply, move, 0, max(alpha, score), beta)
		if s.stopped {
			return value{}
		}
		known.least = max(known.least, tried.proof.least)
		score = max(score, tried.score)
		if score >= beta {
			break
		}
	}
	return known.within(score)
}

// candidates lists the moves that are worth a search.
func (s *searcher[P, R]) candidates(f *frame[P]) []rules.Move {
	if s.Moves != nil {
		return s.Moves(&f.position, f.moves[:0])
	}
	return R(&f.position).Moves(f.moves[:0])
}
