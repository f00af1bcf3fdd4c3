package paint

import "math"

// digest is a running 64-bit hash of a drawing.
type digest uint64

// word mixes in 64 bits. The two constants are those of SplitMix64, and spread each bit over the others.
func (d digest) word(w uint64) digest {
	d = (d ^ digest(w) + 0x9E3779B97F4A7C15) * 0xBF58476D1CE4E5B9
	return d ^ d>>29
}

// number mixes in a number. It ignores differences too small to see, such as those of rounding.
func (d digest) number(v float64) digest { return d.word(uint64(int64(math.Round(v * 1024)))) }

// point mixes in a point.
func (d digest) point(p Point) digest { return d.number(p.X).number(p.Y) }

// layer mixes in all that decides a layer's pixels.
func (d digest) layer(l layer) digest {
	colors := uint64(l.color)<<32 | uint64(l.end)
	d = d.word(uint64(l.kind)).word(colors)
	d = d.number(l.width).number(l.blur)
	d = d.point(l.from).point(l.to)
	for _, s := range l.path.pieces {
		d = d.word(uint64(s.verb))
		d = d.point(s.first).point(s.second).point(s.to)
	}
	return d
}
