package search

import "math"

// aim is what a player wants of a proof: the favourite to complete it, and the defender to break it.
type aim uint8

const (
	toProve aim = iota
	toRefute
)

func (a aim) other() aim { return 1 - a }

// costs guesses the work that is left to reach each aim. The books call them proof and disproof numbers.
// A cost of zero is no guess: that aim is reached.
type costs [2]int64

// FreeMove is what a Difficulty adds where the opponent is to move, and has no threat to answer.
const FreeMove = 2

const impossible = 1 << 50

var (
	provedCosts  = costs{toProve: 0, toRefute: impossible}
	refutedCosts = costs{toProve: impossible, toRefute: 0}
)

func (c costs) reached(a aim) bool { return c[a] == 0 }

// within reports whether both costs are below their limits.
func (c costs) within(limits costs) bool {
	return c[toProve] < limits[toProve] && c[toRefute] < limits[toRefute]
}

// guessCosts goes by the favourite's score: the higher it is, the easier to prove and the harder to refute.
// The proof is then made dearer by some doublings.
func guessCosts(score, lead, doublings int) costs {
	const mostLeads = 10
	steps := score * stepsToDouble / lead // so each lead halves the one cost and doubles the other
	steps = max(-mostLeads*stepsToDouble, min(steps, mostLeads*stepsToDouble))
	even := mostLeads * stepsToDouble
	return costs{
		toProve:  grow(even - steps + doublings*stepsToDouble),
		toRefute: grow(even + steps),
	}
}

const stepsToDouble = 16

// grow doubles with every stepsToDouble steps, and rises evenly in between.
// It keeps to whole numbers, so that a seed gives the same move on every machine.
func grow(steps int) int64 {
	return int64(stepsToDouble+steps%stepsToDouble) << (steps / stepsToDouble)
}

// A cost is noted as the top half of a float32. That keeps two digits, and both zero and impossible exactly.
const halfNote = 16

func (c costs) note() uint32 {
	proof := math.Float32bits(float32(c[toProve])) >> halfNote
	refutation := math.Float32bits(float32(c[toRefute])) >> halfNote
	return proof<<halfNote | refutation
}

// costsOf undoes note.
func costsOf(note uint32) costs {
	return costs{
		toProve:  int64(math.Float32frombits(note >> halfNote << halfNote)),
		toRefute: int64(math.Float32frombits(note << halfNote)),
	}
}
