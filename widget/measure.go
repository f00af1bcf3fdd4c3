package widget

// slack is how far a length may pass its room and still fit. It allows for the rounding of floating-point sums.
const slack = 0.01

// clamp returns the number from low to high that is nearest to value. If high is below low, it returns low.
func clamp[T int | float64](value, low, high T) T { return max(low, min(value, high)) }
