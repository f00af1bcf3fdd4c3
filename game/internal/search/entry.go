package search

import (
	"sync/atomic"

	"parlour/game/internal/rules"
)

// bound says how an entry's score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
)

// entry is what the table remembers of a position.
type entry struct {
	key   uint64
	move  rules.Move
	score int16
	depth uint8
	facts uint8 // two bits each: the bound, and the proof's least and most; zero if unused
}

// packFacts puts a bound and a proof into one byte, as an entry keeps them.
func packFacts(b bound, p proof) uint8 {
	return uint8(b) | uint8(p.least-Loss)<<leastShift | uint8(p.most-Loss)<<mostShift
}

// Where the parts of an entry's facts lie.
const (
	factMask   = 0b11
	leastShift = 2
	mostShift  = 4
)

func (e *entry) used() bool   { return e.facts != 0 }
func (e *entry) bound() bound { return bound(e.facts & factMask) }

func (e *entry) proof() proof {
	least := Outcome((e.facts >> leastShift) & factMask)
	most := Outcome(e.facts >> mostShift)
	return proof{least + Loss, most + Loss}
}

// answers reports whether the entry's score, as given, settles a search between alpha and beta.
func (e *entry) answers(score, alpha, beta int) bool {
	notTooHigh := e.bound()&atLeast != 0 || score <= alpha // the truth is no lower, or that would not matter
	notTooLow := e.bound()&atMost != 0 || score >= beta    // the truth is no higher, or that would not matter
	return notTooHigh && notTooLow
}

// slot holds an entry in two words, which several goroutines may read and write without a lock. One word has
// the entry's contents, and the other its key mixed with them. So if a reader gets the words of two different
// entries, the key that it works out is nobody's.
type slot struct{ contents, check atomic.Uint64 }

// Where the parts of an entry lie in a slot's contents. The move has the low half.
const (
	scoreShift = 32
	depthShift = 48
	factsShift = 56
)

func (s *slot) read() entry {
	contents := s.contents.Load()
	return entry{
		key:   s.check.Load() ^ contents,
		move:  rules.Move(contents),
		score: int16(contents >> scoreShift),
		depth: uint8(contents >> depthShift),
		facts: uint8(contents >> factsShift),
	}
}

// key is that of the entry which read would return, and is quicker to get.
func (s *slot) key() uint64 { return s.check.Load() ^ s.contents.Load() }

// depth is likewise the entry's depth.
func (s *slot) depth() uint8 { return uint8(s.contents.Load() >> depthShift) }

func (s *slot) write(e entry) {
	contents := uint64(uint32(e.move))
	contents |= uint64(uint16(e.score)) << scoreShift
	contents |= uint64(e.depth) << depthShift
	contents |= uint64(e.facts) << factsShift
	s.contents.Store(contents)
	s.check.Store(e.key ^ contents)
}
