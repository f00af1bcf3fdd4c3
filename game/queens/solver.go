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
	s := solver{ctx: ctx, limit: budget.Nodes, size: p.grid.Width, best: staircase(p.grid.Width)}
	for _, queen := range p.queens() {
		x, y := p.grid.XY(queen)
		s.placed[y] = 1 << x
		if s.placed[y] != s.best[y] {
			s.fewestLost++
		}
	}
	s.fill(0, threats{}, 0)

	var off, on []rules.Move
	for y, wanted := range slices.Backward(s.best[:s.size]) {
		if wanted == s.placed[y] {
			continue
		}
		if s.placed[y] != 0 {
			off = append(off, s.placed[y].move(p.grid, y))
		}
		on = append(on, wanted.move(p.grid, y))
	}
	line := rules.Line(state, append(off, on...))
	return game.Advice{Line: line, Value: len(line), Proven: !s.stopped, Depth: len(line), Nodes: s.nodes}, nil
}

// files is a set of squares in one row, with a bit for each.
type files uint16

// move is the move on the set's only square.
func (f files) move(g grid.Grid, y int) rules.Move {
	return rules.Move(g.At(bits.TrailingZeros16(uint16(f)), y))
}

// staircase is a full board that needs no search: queens a knight's move apart,
// on the even files and then on the odd ones. Two kinds of size need a few of them moved.
func staircase(size int) (rows [maxSize]files) {
	var even, odd []files
	for file := range size {
		if file%2 == 0 { // file 0 is the first, and so odd
			odd = append(odd, 1<<file)
		} else {
			even = append(even, 1<<file)
		}
	}
	switch size % 6 {
	case 2:
		odd = slices.Concat(odd[1:2], odd[:1], odd[3:], odd[2:3])
	case 3:
		even = slices.Concat(even[1:], even[:1])
		odd = slices.Concat(odd[2:], odd[:2])
	}
	copy(rows[:], slices.Concat(even, odd))
	return rows
}

// threats are the squares of a row that are attacked from the rows below, by the way that the attack runs.
type threats struct{ up, left, right files }

// above returns the threats to the next row, once this one has its queen.
func (t threats) above(queen files) threats {
	return threats{t.up | queen, (t.left | queen) >> 1, (t.right | queen) << 1}
}

// solver fills the board row by row, by branch and bound.
type solver struct {
	ctx          context.Context
	nodes, limit int
	stopped      bool

	size int
	// These hold the queen of each row: the player's, the one being tried, and that of the best board so far.
	placed, trial, best [maxSize]files
	// fewestLost is how many of the player's queens the best board does without.
	fewestLost int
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
	free := (1<<s.size - 1) &^ (t.up | t.left | t.right)
	own := s.placed[y]
	if own != 0 {
		if free&own != 0 {
			s.trial[y] = own
			s.fill(y+1, t.above(own), lost)
		}
		free = free &^ own
		lost = lost + 1
	}
	for ; free != 0; free &= free - 1 {
		s.trial[y] = free & -free
		s.fill(y+1, t.above(s.trial[y]), lost)
	}
}

// spent reports whether the budget or the time has run out.
func (s *solver) spent() bool {
	const pollEvery = 1 << 12
	s.stopped = s.stopped || s.limit > 0 && s.nodes == s.limit || s.nodes%pollEvery == 0 && s.ctx.Err() != nil
	return s.stopped
}
