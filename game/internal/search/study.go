package search

import (
	"slices"

	"parlour/game/internal/rules"
)

// Desk is what a search lends to a game's Study: its budget and its memory.
type Desk interface {
	// Visit counts a step of the work. Once it returns false, the Study must end, and its answer is ignored.
	Visit() bool
	// Note remembers something under a hash, if there is room. What took more effort, from 1 on, is kept longer.
	Note(hash uint64, note uint32, effort int)
	// Recall returns what any goroutine of the search has noted under a hash, or else zero.
	Recall(hash uint64) uint32
}

// Visit is part of Desk.
func (s *searcher[P, R]) Visit() bool { return s.visit() }

// Note is part of Desk. A note takes the place of an entry's move.
func (s *searcher[P, R]) Note(hash uint64, note uint32, effort int) {
	s.filled += s.table.store(entry{
		key:   noteKey(hash),
		move:  rules.Move(note),
		depth: uint8(max(1, min(effort, maxPly))),
		facts: packFacts(0, unproved),
	})
}

// Recall is part of Desk.
func (s *searcher[P, R]) Recall(hash uint64) uint32 {
	stored, found := s.table.find(noteKey(hash))
	if !found {
		return 0
	}
	return uint32(stored.move)
}

// noteKey differs from the key of a position with the same hash.
func noteKey(hash uint64) uint64 { return ^scramble(hash) }

// studyRoot chooses among the root's moves when there may not be time to study them all.
// Those that it does not get to keep the score that Evaluate gives them.
func (s *searcher[P, R]) studyRoot(unstudied choice) choice {
	root := &s.stack[0]
	values := make([]value, len(root.moves))
	for i, move := range root.moves {
		values[i] = s.try(0, move, 0, -infinity, infinity)
	}
	if s.stopped {
		return unstudied
	}
	s.studying = true
	// Each of a team begins with its own share of the moves.
	for share := range s.teamSize {
		for i := (s.number + share) % s.teamSize; i < len(values) && !s.stopped; i += s.teamSize {
			studied := s.try(0, root.moves[i], 0, -infinity, infinity)
			if !s.stopped {
				values[i] = studied
			}
		}
	}
	top := slices.MaxFunc(values, func(a, b value) int { return a.score - b.score })
	best := choice{value: value{top.score, unproved}, move: root.moves[slices.Index(values, top)], depth: 1}
	root.bringForward(best.move)
	return best
}
