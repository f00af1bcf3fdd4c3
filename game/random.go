package game

import "math/bits"

// Random is the generator that every deal comes from: SplitMix64. It is
// written out here so that a seed deals the same for good, on every machine.
type Random struct{ state uint64 }

// NewRandom returns the generator for a seed.
func NewRandom(seed uint64) *Random { return &Random{state: seed} }

// Uint64 returns the next 64 bits.
func (r *Random) Uint64() uint64 {
	r.state += 0x9E3779B97F4A7C15
	z := r.state
	z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9
	z = (z ^ (z >> 27)) * 0x94D049BB133111EB
	return z ^ (z >> 31)
}

// Below returns a number from 0 to n-1. Its bias is less than n in 2^64.
func (r *Random) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts items in a random order, by the method of Fisher and Yates.
func Shuffle[T any](r *Random, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
