package boxes

import (
	"parlour/game/internal/bitboard"
	"parlour/game/internal/rules"
)

// longChain is the length from which the receiver of a chain can always decline its end, and so keep control.
const longChain = 3

// with returns the web once a line is drawn.
func (w *web) with(line rules.Move) web {
	after := *w
	after.draw(line)
	return after
}

// afterTaking returns the web once every box that can be taken in one turn is gone.
func (w *web) afterTaking() web {
	rest := *w
	for rest.ripe != 0 {
		rest.take(rest.ripe)
	}
	return rest
}

// free holds the boxes that the mover can take in one turn.
func (w *web) free() bitboard.Set {
	rest := w.afterTaking()
	return w.open.touched() &^ rest.open.touched()
}

// blank holds the boxes that have no side yet.
func (w *web) blank() bitboard.Set { return w.open[0] & w.open[1] & w.open[2] & w.open[3] }

// gift holds the boxes that the opponent can take after a line.
func (w *web) gift(line rules.Move) bitboard.Set {
	after := w.with(line)
	return after.free()
}

// smallestGift is the fewest boxes that a line gives away, of those that give any.
func (w *web) smallestGift() int {
	smallest := maxBoxes
	for _, chain := range w.chains() {
		smallest = min(smallest, w.gift(w.opening(chain)).Count())
	}
	return smallest
}

// hasLongGift reports whether there is a long chain or a loop.
func (w *web) hasLongGift() bool {
	for _, chain := range w.chains() {
		if chain.Count() >= longChain {
			return true
		}
	}
	return false
}

func (w *web) hasSafeLine() bool {
	safe := w.safe()
	return safe.touched() != 0
}

// isQuiet reports whether there is no box to take, either before a line or after it.
func (w *web) isQuiet(line rules.Move) bool { return w.ripe|beside(w.shape, line)&w.links == 0 }

// mustGive reports whether there is nothing to take, and every line gives something away.
func (w *web) mustGive() bool { return w.ripe == 0 && w.links != 0 && !w.hasSafeLine() }

// canDecline reports whether all that the mover can take is the last two of a chain, or the last four of a loop.
func (w *web) canDecline() bool {
	if w.ripe == 0 {
		return false
	}
	_, _, fee := w.harvest()
	return fee > 0 && fee == w.free().Count()
}

// declined holds the boxes that a line leaves to the opponent by double-dealing. It is empty for any other line.
func (w *web) declined(line rules.Move) bitboard.Set {
	if !w.canDecline() {
		return 0
	}
	_, decline, _ := w.harvest()
	if line != decline {
		return 0
	}
	return w.free()
}

// chains lists the chains and the loops.
func (w *web) chains() (chains []bitboard.Set) {
	for links := w.links; links != 0; {
		chain := w.chain(bitboard.Only(links.First()))
		chains = append(chains, chain)
		links &^= chain
	}
	return chains
}

// longChains returns the boxes of the long chains, and how many such chains there are. A loop is none.
func (w *web) longChains() (boxes bitboard.Set, count int) {
	for _, chain := range w.chains() {
		if chain.Count() >= longChain && !w.isLoop(chain) {
			boxes |= chain
			count++
		}
	}
	return boxes, count
}

// wantedCount is 1 if the mover wants an odd number of long chains, and 0 if an even one.
//
// Every line either ends a turn or closes a box, except that one line in each long chain but the
// last closes two. So the chains decide how many turns are left, and who has the last turn and the last chain.
func (w *web) wantedCount() int {
	return (w.open.count(w.shape) + w.open.touched().Count() + 1) % 2
}

// countSuitsMover reports whether the long chains that there are now would give the mover control.
func (w *web) countSuitsMover() bool {
	_, count := w.longChains()
	return count%2 == w.wantedCount()
}
