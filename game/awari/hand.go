package awari

import (
	"parlour/game/internal/base"
	"parlour/widget/paint"
)

// sowing returns the board part-way through a move, and the hand that is making it.
// The hand hops once for each pebble, and once more to carry a capture to the store.
func sowing(l *layout, motion base.Motion[position]) (position, hand) {
	const hopHeight = 22.5
	p := motion.Before
	from := p.pit(p.turn, int(motion.Move))
	total := int(p.pits[from])
	hops := motion.T * float64(total+1)
	dropped := min(int(hops), total)

	last := p.sow(from, dropped)
	p.pits[from] = 0
	next := p.next(last, from)
	held := hand{pebbles: total - dropped}
	if held.pebbles == 0 && p.captures(last) {
		next = p.store(p.turn)
		held.pebbles = 1 + int(p.pits[p.opposite(last)])
		p.pits[last] = 0
		p.pits[p.opposite(last)] = 0
	}

	t := hops - float64(dropped) // of the present hop
	held.at = l.pitArea(last).Center().Toward(l.pitArea(next).Center(), base.Ease(t))
	held.at.Y -= hopHeight * 4 * t * (1 - t) // a parabola
	return p, held
}

// hand holds the pebbles of a move that are not yet dropped.
type hand struct {
	at      paint.Point
	pebbles int
}
