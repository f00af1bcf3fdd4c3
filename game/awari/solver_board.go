package awari

import (
	"math/bits"
	"sync"

	"parlour/game"
)

const (
	solvedBowls   = 4 // on one side
	solvedPebbles = 2 * solvedBowls * startPebbles
)

// packed is a board of eight bowls in one word, a byte each in sowing order
// with the mover's first. It leaves out the stores, since what can still be
// gained does not depend on them.
type packed uint64

// secondMove marks, in a bit that no count reaches, that the mover has had one move already.
const secondMove packed = 1 << 7

// pack returns the bowls of a position as the mover sees them.
func pack(p *position) (b packed) {
	for bowl := range solvedBowls {
		mine := packed(p.pits[p.pit(p.turn, bowl)])
		theirs := packed(p.pits[p.pit(p.turn.Other(), bowl)])
		b |= mine << (8 * bowl)
		b |= theirs << (8 * (solvedBowls + bowl))
	}
	if p.extra {
		b |= secondMove
	}
	return b
}

// count is the number of pebbles in a bowl: the low six bits of its byte.
func (b packed) count(bowl int) int { return int(b>>(8*bowl&63)) & 0b11_1111 }

// turned is the board as the opponent sees it, with its two halves swapped.
func (b packed) turned() packed { return b<<32 | b>>32 }

// over reports whether either half is empty.
func (b packed) over() bool { return uint32(b) == 0 || b>>32 == 0 }

// pebbles counts those in all the bowls: the product adds every byte into the top one.
func (b packed) pebbles() int { return int((b &^ secondMove) * 0x0101010101010101 >> 56) }

// stake is the most that either player can still gain.
func (b packed) stake() int {
	if b.over() {
		return 0
	}
	return b.pebbles()
}

// choices counts the mover's bowls that are not empty: adding 0x7F sets the top bit of each such byte.
func (b packed) choices() int {
	return bits.OnesCount32((uint32(b&^secondMove) + 0x7F7F7F7F) & 0x80808080)
}

// sown is what emptying a bowl does, before any capture.
type sown struct {
	change packed
	gain   int8 // the mover's store less the opponent's
	last   int8 // the pit of the last pebble
}

// sowings holds what is sown for each bowl and each count of pebbles in it.
type sowings [solvedBowls][64]sown

var (
	sowingsToBoth = sync.OnceValue(func() *sowings { return newSowings(false) })
	sowingsToOwn  = sync.OnceValue(func() *sowings { return newSowings(true) })
)

// sowingsFor returns the sowings under a position's rule for the stores.
func sowingsFor(p *position) *sowings {
	if p.ownStores {
		return sowingsToOwn()
	}
	return sowingsToBoth()
}

// newSowings lets the rules make every sowing once.
func newSowings(ownStores bool) *sowings {
	var all sowings
	for bowl := range all {
		for count := 1; count <= solvedPebbles; count++ {
			p := position{bowls: solvedBowls, turn: game.First, ownStores: ownStores}
			p.pits[bowl] = uint8(count)
			before := pack(&p)
			last := p.sow(bowl, count)
			all[bowl][count] = sown{pack(&p) - before, int8(p.lead()), int8(last)}
		}
	}
	return &all
}

// play empties a bowl, and returns the board and how much the mover's lead has
// grown. The board is turned round, unless the mover has a secondMove.
func (s *sowings) play(b packed, bowl int) (next packed, gain int) {
	effect := &s[bowl][b.count(bowl)]
	next = b&^secondMove + effect.change
	gain = int(effect.gain)
	last := int(effect.last)
	switch {
	case last < solvedBowls && next.count(last) == 1:
		opposite := 2*solvedBowls - 1 - last
		gain += 1 + next.count(opposite)
		next &^= 0xFF<<(8*last&63) | 0xFF<<(8*opposite&63) // empty both bowls
	case last == solvedBowls && b&secondMove == 0 && !next.over():
		return next | secondMove, gain
	}
	return next.turned(), gain
}
