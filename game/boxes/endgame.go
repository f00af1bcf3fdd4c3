package boxes

import (
	"parlour/game/internal/bitboard"
)

// margin estimates by how many of the open boxes the mover will come out ahead, in units of boxWorth.
// If it is given a nimstring, that tells it who has control.
func (w *web) margin(control *nimstring) int {
	taken := 0
	for w.ripe != 0 {
		take, _, fee := w.harvest()
		before := w.open.touched().Count()
		if fee > 0 {
			w.take(w.chain(w.ripe))
			whole := fee*boxWorth + w.margin(control)
			return taken*boxWorth + max(whole, -whole) // to take all, or to double-deal and so change places
		}
		w.draw(take)
		taken += before - w.open.touched().Count()
	}
	if control != nil {
		return taken*boxWorth + w.controlMargin(control.moverHasControl(w))
	}
	return taken*boxWorth + w.raceMargin()
}

// controlMargin is the margin when no box is ripe, and it is known who has control.
// It uses up the safe lines in one order, to see what the chains may come to.
func (w *web) controlMargin(moverHasControl bool) int {
	safe := w.safe()
	choices := safe.count(w.shape)
	for ; safe.touched() != 0; safe = w.safe() {
		w.draw(safe.first(w.shape))
	}
	margin, shortChains := w.chainMargin()
	// The short chains are given by turns, and whoever is left to open the first long one has lost control.
	openerHasControl := shortChains%2 == 1
	if openerHasControl != moverHasControl {
		margin = -margin
	}
	// The more safe lines there are, the less that one order says, and the more counts what control usually brings.
	usual := w.shape.Width * 3 / 4 // boxes
	if !moverHasControl {
		usual = -usual
	}
	const trusted = 8 // safe lines, at which both count the same
	return boxWorth * (margin*trusted + usual*choices) / (trusted + choices)
}

// raceMargin is the margin when no box is ripe. The players use up the safe
// lines, and their parity says who must open the first chain. The more of them
// there are, the less one order of drawing them can be trusted.
func (w *web) raceMargin() int {
	const foreseeable = 8 // safe lines
	safe := w.safe()
	choices := safe.count(w.shape)
	sign := 1
	if choices > foreseeable {
		return 0
	}
	for ; safe.touched() != 0; safe = w.safe() {
		w.draw(safe.first(w.shape))
		sign = -sign
	}
	margin, _ := w.chainMargin()
	return sign * margin * boxWorth * 2 / (2 + choices)
}

// gift is a chain that has been opened, and the fee for declining its end; a short one has none.
type gift struct{ boxes, fee int8 }

// chainMargin is the margin, in boxes, of the player who must open a chain, with the number of short ones.
// The cheapest is always opened next, and the receiver takes all or double-deals, whichever pays.
func (w *web) chainMargin() (margin, shortChains int) {
	var gifts [maxBoxes]gift
	for i := w.giveAway(&gifts) - 1; i >= 0; i-- {
		boxes := int(gifts[i].boxes)
		fee := int(gifts[i].fee)
		received := boxes + margin
		if fee > 0 {
			received = max(received, boxes-2*fee-margin)
		} else {
			shortChains++
		}
		margin = -received
	}
	return margin, shortChains
}

// priced is a chain with its place in the order of opening, and the fee for declining its end.
type priced struct {
	boxes bitboard.Set
	price int16
	fee   int8
}

// Chains of up to three are opened first, then loops, then long chains; the shorter of each kind first.
const loopPrice, longPrice = maxBoxes, 2 * maxBoxes

func (w *web) priced(chain bitboard.Set) priced {
	length := int16(chain.Count())
	switch {
	case length <= 2: // too short to decline
		return priced{chain, length, 0}
	case length == 3:
		return priced{chain, length, chainFee}
	case w.isLoop(chain):
		return priced{chain, loopPrice + length, loopFee}
	default:
		return priced{chain, longPrice + length, chainFee}
	}
}

// giveAway empties a web with no safe line, and returns the number of gifts
// that this takes. As a joint loses a chain, the others that meet there become one.
func (w *web) giveAway(gifts *[maxBoxes]gift) (count int) {
	var room [maxBoxes]priced
	chains := room[:0]
	var listed bitboard.Set
	for ; w.links != 0; count++ {
		for fresh := w.links &^ listed; fresh != 0; fresh &^= listed {
			chain := w.chain(bitboard.Only(fresh.First()))
			chains = w.relist(chains, chain)
			listed |= chain
		}
		cheapest := w.cheapest(chains)
		before := w.open.touched().Count()
		w.take(cheapest.boxes)
		for w.ripe != 0 {
			w.take(w.ripe)
		}
		taken := before - w.open.touched().Count()
		gifts[count] = gift{boxes: int8(taken), fee: cheapest.fee}
	}
	return count
}

// relist adds a chain to a list, in place of the pieces that it has joined and of chains that are gone.
func (w *web) relist(chains []priced, chain bitboard.Set) []priced {
	kept := chains[:0]
	for _, other := range chains {
		if other.boxes&chain == 0 && other.boxes&w.links != 0 {
			kept = append(kept, other)
		}
	}
	return append(kept, w.priced(chain))
}

// cheapest returns the chain to open next, of those in a list that are still there.
func (w *web) cheapest(chains []priced) priced {
	cheapest := priced{price: longPrice + maxBoxes + 1}
	for _, chain := range chains {
		if chain.price < cheapest.price && chain.boxes&w.links != 0 {
			cheapest = chain
		}
	}
	return cheapest
}
