package network

// Go has no portable instructions that add many numbers at once. So four small numbers, called lanes,
// share each 64-bit word, and one ordinary addition adds all four.
const (
	units        = 128
	laneBits     = 16
	lanesInWord  = 64 / laneBits
	wordsInBlock = 4
	lanesInBlock = wordsInBlock * lanesInWord

	laneMask = 1<<laneBits - 1
	// laneZero is added to a lane that holds a sum, so that it is never negative and borrows nothing from the next.
	// Its one bit is then set just when the sum is at least zero.
	laneZero = 1 << (laneBits - 1)
	// everyLane times a number puts that number into each lane.
	everyLane = 0x0001_0001_0001_0001
	wordZero  = laneZero * everyLane
)

// block is four words. The compiler keeps a struct of that size in registers, as it does not an array.
type block struct{ A, B, C, D uint64 }

func (b block) plus(c block) block  { return block{b.A + c.A, b.B + c.B, b.C + c.C, b.D + c.D} }
func (b block) minus(c block) block { return block{b.A - c.A, b.B - c.B, b.C - c.C, b.D - c.D} }

// row has a lane for each unit.
type row [units / lanesInBlock]block

// zeroSums returns a row of sums that are all zero.
func zeroSums() (sums row) {
	for i := range sums {
		sums[i] = block{wordZero, wordZero, wordZero, wordZero}
	}
	return sums
}

func (r *row) add(other *row) {
	for i := range r {
		r[i] = r[i].plus(other[i])
	}
}

func (r *row) subtract(other *row) {
	for i := range r {
		r[i] = r[i].minus(other[i])
	}
}

// exchange subtracts one row and adds another, in one pass.
func (r *row) exchange(gone, come *row) {
	for i := range r {
		r[i] = r[i].minus(gone[i]).plus(come[i])
	}
}

// votes is, for a row of sums, the votes of the first half of the units less those of the second.
func (r *row) votes() int {
	const half = len(r) / 2
	var inFavour, against uint64
	for i := range half {
		inFavour += r[i].votes()
		against += r[half+i].votes()
	}
	return sumOfLanes(inFavour) - sumOfLanes(against)
}

// votes adds up, lane by lane, the sums of a block that are above zero.
func (b block) votes() uint64 {
	return aboveZero(b.A) + aboveZero(b.B) + aboveZero(b.C) + aboveZero(b.D)
}

// aboveZero returns a word of sums with laneZero taken off, and with zero in place of each negative sum.
func aboveZero(sums uint64) uint64 {
	signs := sums & wordZero
	bitsBelowSigns := signs - signs>>(laneBits-1)
	return sums & bitsBelowSigns
}

// voting has a one in each lane whose sum is not negative.
func voting(sums uint64) uint64 { return (sums & wordZero) >> (laneBits - 1) }

func sumOfLanes(word uint64) (sum int) {
	for lane := range lanesInWord {
		sum += int(word >> (lane * laneBits) & laneMask)
	}
	return sum
}

// words lists where the words of a block are.
func (b *block) words() [wordsInBlock]*uint64 { return [...]*uint64{&b.A, &b.B, &b.C, &b.D} }

// pack makes a row of weights. A negative one borrows from the next lane, which adding it to a sum pays back.
func pack(weights *[units]int16) (packed row) {
	unit := 0
	for i := range packed {
		for _, word := range packed[i].words() {
			for lane := range lanesInWord {
				*word += uint64(weights[unit]) << (lane * laneBits)
				unit++
			}
		}
	}
	return packed
}

// unpack undoes pack.
func (r *row) unpack() (weights [units]int16) {
	unit := 0
	for i := range r {
		for _, word := range r[i].words() {
			sums := *word + wordZero
			for lane := range lanesInWord {
				weights[unit] = int16(int(sums>>(lane*laneBits)&laneMask) - laneZero)
				unit++
			}
		}
	}
	return weights
}
