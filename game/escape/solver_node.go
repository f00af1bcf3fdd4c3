package escape

import (
	"parlour/game"
	"parlour/game/internal/grid"
)

// stride is the steps between two ticks.
type stride struct {
	steps [game.StepsPerTick]uint8
	count uint8
}

// node is a position just after a tick, and the way to it. Its numbers are narrow, since there may be mostNodes of it.
type node struct {
	runner  int16
	chasers [2]int16
	stride  stride // that led here from the parent
	parent  int32  // the number of the node before, or -1
	cost    int32  // of the whole way here
}

// pack puts the figures of a position into a node.
func (n *node) pack(p position) {
	n.runner = int16(p.runner)
	n.chasers = [...]int16{int16(p.chasers[0]), int16(p.chasers[1])}
}

// position unpacks a node.
func (n node) position(field *minefield) position {
	return position{
		field:   field,
		runner:  grid.Square(n.runner),
		chasers: [...]grid.Square{grid.Square(n.chasers[0]), grid.Square(n.chasers[1])},
	}
}

// key is the same for positions that play alike: it tells neither which chaser is which, nor where one went off.
func (p *position) key() uint32 {
	const (
		nowhere    = maxSize * maxSize
		squareBits = 9 // enough for any square, and for nowhere
	)
	places := p.chasers
	for chaser := range places {
		if p.gone(chaser) {
			places[chaser] = nowhere
		}
	}
	lower := min(places[0], places[1])
	higher := max(places[0], places[1])
	return uint32(p.runner<<(2*squareBits) | lower<<squareBits | higher)
}
