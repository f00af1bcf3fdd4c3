package arena

import (
	"flag"
	"testing"
	"time"

	"parlour/game"
)

var dealCount = flag.Int("arena.deals", 100, "how many deals of a puzzle are solved")

// Lengths solves a puzzle's deals, each within a limit of processor time. It
// reports the mean length, the share proved and the longest time taken; and,
// unless optimum is nil, by how much the mean exceeds the best possible.
// The optimum is the fewest moves that win from a position, given the length of one known win.
func Lengths(b *testing.B, board Board, limit time.Duration, optimum func(state game.State, known int) int) {
	b.Helper()
	var moves, fewest, proved, nodes int
	var total, slowest time.Duration
	for seed := range *dealCount {
		state := board.begin(b, seed)
		began := processorTime()
		advice := board.advise(stopwatch{b.Context(), began + limit}, b, state, game.Budget{})
		took := processorTime() - began
		checkWin(b, state, advice)
		moves += advice.Value
		nodes += advice.Nodes
		total += took
		slowest = max(slowest, took)
		if advice.Proven {
			proved++
		}
		if optimum != nil {
			truth := optimum(state, advice.Value)
			checkLength(b, state, advice, truth)
			fewest += truth
		}
	}
	b.ReportMetric(float64(moves)/float64(*dealCount), "moves")
	b.ReportMetric(100*float64(proved)/float64(*dealCount), "%proved")
	b.ReportMetric(1000*slowest.Seconds(), "ms-slowest")
	b.ReportMetric(float64(nodes)/total.Seconds(), "nodes/s")
	if optimum != nil {
		b.ReportMetric(100*float64(moves-fewest)/float64(fewest), "%excess")
	}
}

// LengthsByTime runs Lengths with next to no time, a little, and the time that the targets are set for.
func LengthsByTime(b *testing.B, board Board) {
	b.Helper()
	for _, limit := range []time.Duration{time.Millisecond, 100 * time.Millisecond, 500 * time.Millisecond} {
		b.Run(board.Options+"/"+limit.String(), func(b *testing.B) { Lengths(b, board, limit, nil) })
	}
}
