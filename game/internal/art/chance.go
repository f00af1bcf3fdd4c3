package art

import "parlour/game"

// Chance scatters the details of a picture, the same way each time that it is drawn.
type Chance struct{ *game.Random }

// NewChance returns the scatter for a seed.
func NewChance(seed uint64) Chance { return Chance{game.NewRandom(seed)} }

// Between returns a number from low up to high.
func (c Chance) Between(low, high float64) float64 {
	// The conversion stops a fused multiply-add, whose result differs between processors.
	return low + float64((high-low)*(float64(c.Uint64()>>11)/(1<<53)))
}
