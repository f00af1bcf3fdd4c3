package push

import (
	"sync"

	"parlour/game"
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// largestSolved is the largest size that has a table. It keeps about 5 MiB.
const largestSolved = 4

var tables = [largestSolved + 1]table{3: {size: 3}, 4: {size: 4}}

// outlook is the outcome of one arrangement of pebbles for the player to move,
// at every stage of the game: bit n speaks of it with n moves left.
type outlook struct{ wins, loses uint64 }

// question is an arrangement whose outlook depends on others with as many pebbles.
type question struct {
	answer *outlook
	// known is the outlook of the moves that push a pebble off, with the count of pebbles in bit 0.
	known outlook
	next  []*outlook // after each other move
}

// table solves a small slab outright, from the fewest pebbles up. It is built as a search.Solution.
type table struct {
	size int

	mutex    sync.Mutex
	index    index
	outlooks [][]outlook // by the index's row and column
	// pebbles is the number, of both sides together, that is being solved.
	// Beyond the greatest, nothing changes any more.
	pebbles   int
	questions [][]question // by row
	// The rows are swept over and over, until a whole round of them stays as it was.
	row, unchanged int
}

// step does a fraction of a millisecond's work, and reports whether none is left.
func (t *table) step() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	rows := len(t.index.rows)
	switch {
	case t.pebbles > 2*t.size:
		return true
	case rows == 0:
		t.index = newIndex(t.size)
	case len(t.outlooks) < rows:
		t.outlooks = append(t.outlooks, make([]outlook, t.index.columns(len(t.outlooks))))
	case len(t.questions) < rows:
		t.questions = append(t.questions, t.pose(len(t.questions)))
	case t.unchanged < rows:
		t.unchanged++
		if t.sweep(t.questions[t.row]) {
			t.unchanged = 0
		}
		t.row = (t.row + 1) % rows
	default:
		t.pebbles++
		t.questions = nil
		t.unchanged = 0
	}
	return false
}

// always has a bit for every stage of a game.
func (t *table) always() uint64 { return 1<<(2*rounds(t.size)+1) - 1 }

// atEnd is the bit of an outlook that speaks of the game's end, when no move is left.
const atEnd = 1

// pose takes a row's arrangements of the present number of pebbles. It
// guesses that the side with more will win, and returns those still in doubt.
func (t *table) pose(row int) (questions []question) {
	theirCount := t.pebbles - t.index.rows[row].Count()
	for column := range t.outlooks[row] {
		if t.index.sets[column].Count() != theirCount {
			continue
		}
		p := position{shape: t.index.shape, movesLeft: 2}
		p.white, p.black = t.index.pebbles(row, column)
		answer := &t.outlooks[row][column]
		if p.white.Count() > theirCount {
			answer.wins = t.always()
		} else if p.white.Count() < theirCount {
			answer.loses = t.always()
		}
		if p.Result() != game.Playing {
			continue
		}
		known, next := t.tryMoves(&p, *answer)
		if t.alwaysWins(known) {
			*answer = known
		} else {
			questions = append(questions, question{answer: answer, known: known, next: next})
		}
	}
	return questions
}

// tryMoves returns the outlook of the moves that push a pebble off, whose positions are solved already,
// and the entries that the other moves lead to. If the former always wins, the others do not matter.
func (t *table) tryMoves(p *position, guess outlook) (known outlook, next []*outlook) {
	const mostMoves = 4 * largestSolved
	moves := p.Moves(make([]rules.Move, 0, mostMoves))
	undecided := make([]*outlook, 0, mostMoves)
	// Until a move does better, the mover loses at every stage but the end, where the count decides.
	known = outlook{wins: guess.wins & atEnd, loses: guess.loses | (t.always() &^ atEnd)}
	for _, move := range moves {
		after := *p
		after.Apply(move)
		then := t.outlook(after.sides())
		if (after.white | after.black).Count() == t.pebbles {
			undecided = append(undecided, then)
			continue
		}
		known = t.choose(known, *then)
		if t.alwaysWins(known) {
			return known, nil
		}
	}
	return known, append(next, undecided...)
}

// alwaysWins reports whether an outlook is a win at every stage that has a move left.
func (t *table) alwaysWins(o outlook) bool { return o.wins|atEnd == t.always() }

// choose improves an outlook by a move that leaves the opponent with another. The move uses up a
// stage, so their bits shift up by one. The bit atEnd stays, as no move is left there.
func (t *table) choose(mine, theirs outlook) outlook {
	return outlook{
		wins:  mine.wins | ((theirs.loses << 1) & t.always()),
		loses: mine.loses & (theirs.wins<<1 | atEnd),
	}
}

// sweep answers questions from what is guessed so far, and reports whether an
// answer changed. Bit 0 is right from the start, so after n rounds bit n is right too.
func (t *table) sweep(questions []question) (changed bool) {
	for _, q := range questions {
		worst := outlook{wins: ^uint64(0)} // for the opponent
		for _, then := range q.next {
			worst = outlook{worst.wins & then.wins, worst.loses | then.loses}
		}
		answer := t.choose(q.known, worst)
		if answer != *q.answer {
			changed = true
			*q.answer = answer
		}
	}
	return changed
}

// outlook returns the entry of an arrangement.
func (t *table) outlook(mine, theirs bitboard.Set) *outlook {
	row, column := t.index.locate(mine, theirs)
	return &t.outlooks[row][column]
}

// verdict looks a position up in a complete table.
func (t *table) verdict(p *position) search.Verdict {
	entry := t.outlook(p.sides())
	stage := uint64(1) << p.movesLeft
	switch {
	case entry.wins&stage != 0:
		return search.Exactly(search.Win, 0)
	case entry.loses&stage != 0:
		return search.Exactly(search.Loss, 0)
	}
	return search.Exactly(search.Draw, 0)
}
