package queens

import (
	"context"
	"math/bits"
	"slices"

	"parlour/game"
	"parlour/game/internal/grid"
	"parlour/game/internal/rules"
)

// advise finds the full board that keeps the most of the queens already placed.
// Every other queen costs two moves, one off and one on, so no win is shorter.
func advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	p := rules.Of[position](state)
	first, exists := anyFullBoard(&p)
	if !exists {
		return game.Advice{}, game.ErrUnwinnable
	}
	s := newSolver(ctx, &p, first, budget)
	s.fill(0, threats{}, 0)
	line := rules.Line(state, s.movesToBest(p.grid))
	return game.Advice{Line: line, Value: len(line), Proven: !s.stopped, Depth: len(line), Nodes: s.nodes}, nil
}

// files is a set of squares in one row, with a bit for each.
type files uint16

// leftmost is the set of only the first square.
func (f files) leftmost() files { return f & -f }

// move is the move on the set's only square.
func (f files) move(g grid.Grid, y int) rules.Move {
	return rules.Move(g.At(bits.TrailingZeros16(uint16(f)), y))
}

// allowedSquares returns the squares of each row that no given queen attacks. In her own row that is only hers.
func allowedSquares(p *position) (rows [maxSize]files) {
	onlyGiven := *p
	onlyGiven.count = p.given
	for square := range p.grid.Count() {
		if !onlyGiven.attacked(square) {
			x, y := p.grid.XY(square)
			rows[y] |= 1 << x
		}
	}
	return rows
}

// threats are the squares of a row that are attacked from the rows below, by the way that the attack runs.
type threats struct{ up, left, right files }

// above returns the threats to the next row, once this one has its queen.
func (t threats) above(queen files) threats {
	return threats{up: t.up | queen, left: (t.left | queen) >> 1, right: (t.right | queen) << 1}
}

// solver fills the board row by row, by branch and bound.
type solver struct {
	ctx     context.Context
	nodes   int  // the rows tried so far
	limit   int  // the most nodes, if above zero
	stopped bool // the time or the budget has run out

	size int
	// allowed holds the squares of each row that the given queens do not attack.
	allowed [maxSize]files
	// These hold the queen of each row.
	placed [maxSize]files // on the player's board
	trial  [maxSize]files // on the board being tried
	best   [maxSize]files // on the best full board so far
	// fewestLost is how many of the player's queens the best board does without.
	fewestLost int
}

// newSolver starts with some full board as its best, so that it has an answer however soon it is stopped.
func newSolver(ctx context.Context, p *position, first [maxSize]files, budget game.Budget) *solver {
	s := &solver{ctx: ctx, limit: budget.Nodes, size: p.grid.Width, allowed: allowedSquares(p), best: first}
	for _, queen := range p.queens() {
		x, y := p.grid.XY(queen)
		s.placed[y] = 1 << x
		if s.placed[y] != s.best[y] {
			s.fewestLost++
		}
	}
	return s
}

// movesToBest takes off the queens that the best board lacks, and then places its others, from the top row down.
func (s *solver) movesToBest(g grid.Grid) []rules.Move {
	var off, on []rules.Move
	for y, wanted := range slices.Backward(s.best[:s.size]) {
		if wanted == s.placed[y] {
			continue
		}
		if s.placed[y] != 0 {
			off = append(off, s.placed[y].move(g, y))
		}
		on = append(on, wanted.move(g, y))
	}
	return append(off, on...)
}

// fill tries the queens of the rows from y up, given how many of the player's are lost below.
func (s *solver) fill(y int, t threats, lost int) {
	if lost >= s.fewestLost || s.spent() {
		return
	}
	if y == s.size {
		s.best = s.trial
		s.fewestLost = lost
		return
	}
	s.nodes++
	free := s.allowed[y] &^ (t.up | t.left | t.right)
	own := s.placed[y]
	if own != 0 { // try the player's queen first; any other square loses her
		if free&own != 0 {
			s.trial[y] = own
			s.fill(y+1, t.above(own), lost)
		}
		free &^= own
		lost++
	}
	for free != 0 {
		queen := free.leftmost()
		free &^= queen
		s.trial[y] = queen
		s.fill(y+1, t.above(queen), lost)
	}
}

// spent reports whether the budget or the time has run out.
func (s *solver) spent() bool {
	const pollEvery = 1 << 12
	outOfNodes := s.limit > 0 && s.nodes == s.limit
	outOfTime := s.nodes%pollEvery == 0 && s.ctx.Err() != nil
	if outOfNodes || outOfTime {
		s.stopped = true
	}
	return s.stopped
}
