package rules

import "parlour/game"

// Between draws a number from low to high.
func Between(random *game.Random, low, high int) int {
	return low + random.Below(high-low+1)
}

// OddBetween draws an odd number from low, which must be odd, to high.
func OddBetween(random *game.Random, low, high int) int {
	return low + 2*random.Below((high-low)/2+1)
}
