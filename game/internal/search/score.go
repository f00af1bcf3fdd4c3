package search

import "parlour/game"

// Outcome is how a game ends for one player, with best play on both sides.
type Outcome int8

// The outcomes, worst first.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// OutcomeFor is the result of a finished game as a player sees it.
func OutcomeFor(player game.Player, result game.Result) Outcome {
	switch result.Winner() {
	case game.Nobody:
		return Draw
	case player:
		return Win
	}
	return Loss
}

// Verdict is what is certain about a position: its outcome for the mover is
// from Least to Most.
type Verdict struct {
	Least, Most Outcome
	// Plies, if above zero, is how many more moves a won or lost game lasts.
	Plies int
}

// Unknown is the Verdict that says nothing.
func Unknown() Verdict { return Verdict{Least: Loss, Most: Win} }

// Exactly is the Verdict of a known outcome. Plies is zero if the length is not known.
func Exactly(outcome Outcome, plies int) Verdict { return Verdict{outcome, outcome, plies} }

// Scores lie in three bands on each side of zero: evaluations; wins of unknown
// length, which are decided plus the evaluation; and wins of known length,
// which are finished less the plies from the root.
const (
	maxEvaluation = 7000
	decided       = 16000
	finished      = 32000
	infinity      = finished + 1

	leastWin   = decided - maxEvaluation
	leastTimed = decided + maxEvaluation + 1
)

func abs(score int) int { return max(score, -score) }

// proof is the range in which an outcome is proved to lie.
type proof struct{ least, most Outcome }

var unproved = proof{Loss, Win}

// settled reports whether only one outcome is left.
func (p proof) settled() bool { return p.least == p.most }

// flipped is the proof as the opponent sees it.
func (p proof) flipped() proof { return proof{-p.most, -p.least} }

// and joins two proofs about one position.
func (p proof) and(q proof) proof { return proof{max(p.least, q.least), min(p.most, q.most)} }

// or is the proof for a player who may choose between two.
func (p proof) or(q proof) proof { return proof{max(p.least, q.least), max(p.most, q.most)} }

// scores is the range of the scores that agree with the proof.
func (p proof) scores() (low, high int) {
	return lowestScores[p.least-Loss], highestScores[p.most-Loss]
}

// The lowest and the highest score of a loss, a draw and a win.
var (
	lowestScores  = [...]int{-infinity, 0, leastWin}
	highestScores = [...]int{-leastWin, 0, infinity}
)

// value is a score with the proof that goes with it.
type value struct {
	score int
	proof proof
}

// flipped is the value as the opponent sees it.
func (v value) flipped() value { return value{-v.score, v.proof.flipped()} }

// worst is the value that any move improves on.
func worst() value { return value{-infinity, proof{Loss, Loss}} }

// within returns the value for a score, brought into line with the proof.
func (p proof) within(score int) value {
	low, high := p.scores()
	return value{max(low, min(score, high)), p}
}

// ending is the value of a game that ends that many plies from the root.
func ending(outcome Outcome, ply int) value {
	return value{int(outcome) * (finished - ply), proof{outcome, outcome}}
}

// nearer is a score with its end, if that is known, some plies nearer.
func nearer(score, plies int) int {
	switch {
	case score >= leastTimed:
		return score + plies
	case score <= -leastTimed:
		return score - plies
	}
	return score
}
