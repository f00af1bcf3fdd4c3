package beam

import "math"

// link packs a step with the place, in its layer, of the position that it leaves.
type link uint32

// stepBits is how many low bits of a link hold its step.
const stepBits = 8

func (l link) parent() int { return int(l >> stepBits) }
func (l link) step() Step  { return Step(l) }

// offer is a step that could be taken, and how promising it is.
type offer struct {
	link
	score int32
}

// Offers gathers the steps that could lead to the next layer, and keeps the
// best. Only those that are chosen are ever made into positions.
type Offers struct {
	list   []offer
	spare  []offer // room for sort to work in
	counts []int32 // the same

	parent int // the place in its layer of the position being expanded
	room   int // a position is of use only if it may need fewer moves than this
	cutoff int // no score from here up can be among the best

	solved   bool // an offer solves the puzzle, and solution is that offer
	solution link
	dropped  bool // some useful offer, in any layer, was left out
}

// newOffers makes room for several times the width, since many offers turn out to be the same position.
func newOffers(width int) Offers {
	capacity := 4 * width
	return Offers{list: make([]offer, 0, capacity), spare: make([]offer, capacity)}
}

// reset empties the list for a new layer.
func (o *Offers) reset(room int) {
	o.list = o.list[:0]
	o.room = room
	o.cutoff = math.MaxInt
}

// Wants reports whether a step with that score could be kept. If not, its bound need not be worked out.
func (o *Offers) Wants(score int) bool { return score < o.cutoff }

// Add offers a step. The bound is never more than the moves still needed after
// it, and is zero only if it solves the puzzle. The score is a small whole
// number that is lower for a more promising position.
func (o *Offers) Add(step Step, bound, score int) {
	reached := link(o.parent)<<stepBits | link(step)
	switch {
	case bound >= o.room: // it cannot beat the best solution so far
	case bound == 0:
		o.solved = true
		o.solution = reached
	case score < o.cutoff:
		o.list = append(o.list, offer{reached, int32(score)})
		if len(o.list) == cap(o.list) {
			o.keepBetterHalf()
		}
	}
}

// keepBetterHalf makes room in a full list.
func (o *Offers) keepBetterHalf() {
	sorted := o.sort()
	o.list = sorted[:len(sorted)/2]
	o.cutoff = int(o.list[len(o.list)-1].score)
	o.dropped = true
}

// sort puts the offers in order of score, by counting, and returns them.
func (o *Offers) sort() []offer {
	if len(o.list) == 0 {
		return nil
	}
	low := o.list[0].score
	high := low
	for _, offer := range o.list {
		low = min(low, offer.score)
		high = max(high, offer.score)
	}

	// Count the offers that are better than each score. That is where those of the score begin.
	o.counts = append(o.counts[:0], make([]int32, high-low+2)...)
	for _, offer := range o.list {
		o.counts[offer.score-low+1]++
	}
	for i := range high - low {
		o.counts[i+1] += o.counts[i]
	}

	sorted := o.spare[:len(o.list)]
	for _, offer := range o.list {
		sorted[o.counts[offer.score-low]] = offer
		o.counts[offer.score-low]++
	}
	o.spare = o.list
	o.list = sorted
	return sorted
}
