package art

import "parlour/game"

// Chance scatters the details of a picture, the same way each time that it is drawn.
type Chance struct{ *game.Random }

// NewChance returns the scatter for a seed.
func NewChance(seed uint64) Chance { return Chance{game.NewRandom(seed)} }

// Between returns a number from low up to high.
func (c Chance) Between(low, high float64) float64 {
	const precision = 53 // the bits that a float64 holds exactly
	fraction := float64(c.Uint64()>>(64-precision)) / (1 << precision)
	// The conversion stops a fused multiply-add, whose result differs between processors.
	return low + float64((high-low)*fraction)
}
