package boxes

import (
	"math/bits"
	"slices"

	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
	"parlour/game/internal/search"
)

// nimstring works out who will have control: who can force the other to open the first long chain.
//
// That is a game of its own, Nimstring, in which a move is a safe line or the gift of a short chain, and whoever
// has no move loses. Each region plays like a heap in Nim. The size of that heap, its nimber, is the least number
// that is not the nimber of what one of its moves leaves. Several regions together have the exclusive or of
// their nimbers, and the mover loses just when that is zero.
type nimstring struct {
	shape *bitboard.Shape
	desk  search.Desk
	// gaveUp is set when the search has no more time. The answers mean nothing from then on.
	gaveUp bool
}

// usualMoves is room for the moves of most regions.
const usualMoves = 32

// nimbers is a set of nimbers, one bit for each.
type nimbers uint32

func (n nimbers) has(nimber int) bool { return n>>nimber&1 != 0 }

func only(nimber int) nimbers { return 1 << nimber }

// sole returns the nimber of a set that has just one.
func (n nimbers) sole() (nimber int, found bool) {
	return bits.TrailingZeros32(uint32(n)), n&(n-1) == 0
}

// sum is a web as Nimstring sees it: its most tangled region, and the nimber of all the others together.
// It is far cheaper to ask whether that region has one certain nimber than to find out which it has.
type sum struct {
	hardest region
	others  int
	tangle  int
}

// moverHasControl answers for a web in which no box is ripe.
func (n *nimstring) moverHasControl(w *web) bool {
	whole := n.sumOf(w)
	return !n.hasNimber(&whole.hardest, whole.others)
}

func (n *nimstring) sumOf(w *web) (whole sum) {
	var room [usualRegions]region
	regions := w.regions(room[:0])
	if len(regions) == 0 {
		return whole
	}
	hardest := worstTangle(regions)
	for i := range regions {
		if i != hardest {
			whole.others ^= n.nimberOf(&regions[i])
		}
	}
	whole.hardest = regions[hardest]
	whole.tangle = whole.hardest.tangle()
	return whole
}

// possible returns the nimbers that a region may still have, for all that has been noted.
func (n *nimstring) possible(r *region) nimbers {
	if r.touched() == 0 {
		return only(0)
	}
	return ^nimbers(n.desk.Recall(r.hash()))
}

func (n *nimstring) nimberOf(r *region) int {
	nimber, known := n.possible(r).sole()
	for !known && !n.gaveUp && !n.hasNimber(r, nimber) {
		nimber++
	}
	return nimber
}

// hasNimber reports whether a region has a nimber: no move leaves that one, and the region has no lower one.
func (n *nimstring) hasNimber(r *region, nimber int) bool {
	possible := n.possible(r)
	if !possible.has(nimber) || possible == only(nimber) {
		return possible.has(nimber)
	}
	possible &^= n.nimbersLeft(r, nimber)
	for lower := 0; lower < nimber && possible.has(nimber); lower++ {
		if possible.has(lower) && n.hasNimber(r, lower) {
			return false // and that is noted already
		}
		possible &^= only(lower)
	}
	if possible.has(nimber) {
		possible = only(nimber)
	}
	if !n.gaveUp {
		n.desk.Note(r.hash(), uint32(^possible), r.tangle())
	}
	return possible.has(nimber)
}

// nimbersLeft returns some of the nimbers that a region's moves leave. The wanted one is among them if any move
// leaves it. It looks first at what is noted, and then works out the rest, the least tangled first.
func (n *nimstring) nimbersLeft(r *region, wanted int) (left nimbers) {
	var room [usualMoves]sum
	unsure := room[:0]
	w := webOf(n.shape, *r)
	for after := range w.nimstringMoves {
		n.gaveUp = n.gaveUp || !n.desk.Visit()
		option := n.sumOf(&after)
		possible := n.possible(&option.hardest)
		nimber, known := possible.sole()
		if known {
			left |= only(nimber ^ option.others)
		} else if possible.has(wanted ^ option.others) {
			unsure = append(unsure, option)
		}
		if left.has(wanted) || n.gaveUp {
			return left | only(wanted)
		}
	}
	slices.SortFunc(unsure, func(a, b sum) int { return a.tangle - b.tangle })
	for i := range unsure {
		if n.hasNimber(&unsure[i].hardest, wanted^unsure[i].others) || n.gaveUp {
			return left | only(wanted)
		}
	}
	return left
}

// nimstringMoves yields what each move leaves of a region.
func (w *web) nimstringMoves(yield func(web) bool) {
	for links := w.links; links != 0; {
		chain := w.chain(bitboard.Only(links.First()))
		links &^= chain
		after := *w
		after.take(chain)
		if !yield(after) {
			return
		}
	}
	var room [usualMoves]rules.Move
	safe := w.without(w.shape.All &^ w.joints)
	safe.mergeCorners(w.shape)
	for _, line := range safe.list(w.shape, room[:0]) {
		if !yield(w.with(line)) {
			return
		}
	}
}
