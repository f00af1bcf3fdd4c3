package rubik

import (
	"math"
	"math/bits"
	"sync"
)

// tally describes a column in three fields, so that adding up the tallies of a board's columns describes the board:
//   - effort, a guess at the work left;
//   - climb, how many rows in all the stickers are from their own;
//   - strangers, a count of the columns that have one sticker wrong however
//     they are turned, then of those that have two, and so on.
type tally uint32

// The widths of a tally's fields, from the lowest bits up.
const (
	effortBits = 10
	climbBits  = 7
	countBits  = 3
)

func (t tally) effort() int { return int(t % (1 << effortBits)) }
func (t tally) climb() int  { return int(t >> effortBits % (1 << climbBits)) }

// mostStrangers is the number of wrong stickers in the worst column: that of the highest count that is not zero.
func (t tally) mostStrangers() int {
	counts := uint32(t >> (effortBits + climbBits))
	return divideUp(bits.Len32(counts), countBits)
}

// divideUp divides, and rounds up.
func divideUp(n, by int) int { return (n + by - 1) / by }

// guide is the beam.Puzzle for one size.
type guide struct {
	size    int
	tallies []tally // by column
}

// bound is never more than the moves that a board needs. Only a column's shift
// lessens the climb, and at most by the size; only a row's shift takes a
// stranger out of a column, and at most one from each.
func (g *guide) bound(t tally) int {
	return divideUp(t.climb(), g.size) + t.mostStrangers()
}

// guides has the guide for each size, made when it is first needed.
var guides = func() (all [maxSize + 1]func() *guide) {
	for size := range all {
		all[size] = sync.OnceValue(func() *guide { return newGuide(size) })
	}
	return all
}()

// The effort of a column is that of its best rotation: so much for each shift
// that turns it, and for each row that a sticker is then from its own.
const (
	turnEffort     = 3
	distanceEffort = 4
)

// rotation is what a column would be like, once turned by some offset.
type rotation struct{ effort, climb, strangers uint8 }

func newGuide(size int) *guide {
	g := &guide{size: size, tallies: make([]tally, 1<<(squareBits*size))}
	var rotations [maxSize]rotation
	for offset := range size {
		rotations[offset].effort = turnEffort * uint8(fewestShifts(offset, size))
	}
	g.fill(0, 0, rotations)
	return g
}

// fill works out the tally of every column that begins with the y squares of c.
func (g *guide) fill(c column, y int, rotations [maxSize]rotation) {
	if y == g.size {
		g.tallies[c] = tallyOf(rotations[:g.size])
		return
	}
	for row := range g.size {
		next := rotations
		for offset := range g.size {
			r := &next[offset]
			distance := uint8(fewestShifts(y+offset-row, g.size))
			r.effort += distanceEffort * distance
			r.climb += distance
			r.strangers += min(distance, 1)
		}
		g.fill(c|column(row)<<(squareBits*y), y+1, next)
	}
}

// tallyOf describes a column, given each way that it can be turned. The first is the column as it stands.
func tallyOf(rotations []rotation) tally {
	effort := uint8(math.MaxUint8)
	strangers := uint8(maxSize)
	for _, r := range rotations {
		effort = min(effort, r.effort)
		strangers = min(strangers, r.strangers)
	}
	counts := tally(1) << (countBits * strangers) >> countBits // a 1 in the field for that many, if there are any
	return tally(effort) | tally(rotations[0].climb)<<effortBits | counts<<(effortBits+climbBits)
}

// fewestShifts is the fewest shifts that move a line by an offset.
func fewestShifts(offset, size int) int {
	offset = (offset + size) % size
	return min(offset, size-offset)
}
