package search

// Weight is what one of something is worth to the mover, when the mover has it and when the opponent has.
type Weight [2]int

// Weigh is an evaluation made of terms, each of which counts something for the mover and for the opponent.
func Weigh(weights []Weight, mine, theirs []int) (sum int) {
	for term, weight := range weights {
		sum += weight[0]*mine[term] + weight[1]*theirs[term]
	}
	return sum
}
