package search

import (
	"math"

	"parlour/game"
	"parlour/game/internal/rules"
)

// A move's rank decides how early it is tried. Its Promise counts first. The low rankBits bits break
// ties: the killer move has them all set, and any other has its count from the history.
const (
	rankBits    = 20
	killerRank  = 1<<rankBits - 1
	historyBits = 11
)

// history counts, for each player, how much each move has refuted so far.
type history [2][1 << historyBits]int32

// of returns the count of a move. Moves are hashed, so a few may share one.
func (h *history) of(player game.Player, move rules.Move) *int32 {
	// Multiplying by a large odd number stirs all of the move into the top bits.
	const stir = 0x9E3779B1
	slot := (uint32(move) * stir) >> (32 - historyBits)
	return &h[player%2][slot]
}

// reward raises a move's count by less and less, so that it stays below the killer's rank.
func (h *history) reward(player game.Player, move rules.Move, depth int) {
	const (
		mostShares = 1024
		shareBits  = 13 // a share is one part in 8192 of the room that is left
	)
	count := h.of(player, move)
	shares := int32(min(depth*depth, mostShares))
	share := (killerRank - *count) >> shareBits
	*count += shares * share
}

// bringForward puts a move first, and reports whether the frame has it.
func (f *frame[P]) bringForward(move rules.Move) bool {
	for i, other := range f.moves {
		if other == move {
			copy(f.moves[1:i+1], f.moves[:i])
			f.moves[0] = move
			return true
		}
	}
	return false
}

// rank judges a frame's moves from an index on.
func (s *searcher[P, R]) rank(f *frame[P], from int) {
	f.ranks = f.ranks[:0]
	for i, move := range f.moves {
		rank := *s.history.of(f.turn, move)
		if move == f.killer {
			rank = killerRank
		}
		if s.Promise != nil && i >= from && move != rules.Pass {
			rank += int32(s.Promise(&f.position, move)) << rankBits
		}
		f.ranks = append(f.ranks, rank)
	}
}

// pick brings the best of the moves from an index on to that index, and
// returns its Promise. A refutation usually comes early, so a sort would be wasted.
func (f *frame[P]) pick(index int) int {
	best := index + highest(f.ranks[index:])
	top := f.ranks[best]
	f.moves[index], f.moves[best] = f.moves[best], f.moves[index]
	f.ranks[best] = f.ranks[index]
	return int(top >> rankBits)
}

// highest returns the place of the first of the highest ranks.
//
// A branch that the processor cannot foresee is slow, so there is none: each rank goes into the top half
// of a number and its place into the bottom half, and the largest number has both. The place is inverted,
// so that the earlier of two equal ranks wins. If this were inlined, the compiler would branch after all.
//
//go:noinline
func highest(ranks []int32) int {
	top := int64(math.MinInt64)
	for i, rank := range ranks {
		top = max(top, int64(rank)<<32|int64(^uint32(i)))
	}
	return int(^uint32(top))
}
