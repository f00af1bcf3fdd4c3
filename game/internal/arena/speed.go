package arena

import (
	"testing"
	"time"

	"parlour/game"
)

// Speed reports the positions searched in a second of processor time, and the depth reached in a move's time.
func Speed(b *testing.B, board Board) {
	b.Helper()
	var nodes, depths int
	began := processorTime()
	for seed := 0; b.Loop(); seed++ {
		ctx, cancel := withProcessorTime(b.Context(), *thinking)
		advice := board.advise(ctx, b, board.opening(b, seed), game.Budget{})
		cancel()
		nodes += advice.Nodes
		depths += advice.Depth
	}
	b.ReportMetric(float64(nodes)/(processorTime()-began).Seconds(), "nodes/s")
	b.ReportMetric(float64(depths)/float64(b.N), "plies")
}

// Proofs gives each position a second of processor time. It reports the share
// that is proved, and the mean and the longest time that an answer took.
func Proofs(b *testing.B, board Board, states []game.State) {
	b.Helper()
	var total, longest time.Duration
	proved := 0
	for seed, state := range states {
		began := processorTime()
		ctx, cancel := withProcessorTime(b.Context(), time.Second)
		if board.advise(ctx, b, state, game.Budget{Seed: uint64(seed)}).Proven {
			proved++
		}
		cancel()
		spent := processorTime() - began
		total += spent
		longest = max(longest, spent)
	}
	b.ReportMetric(float64(len(states)), "positions")
	b.ReportMetric(100*float64(proved)/float64(len(states)), "%proved")
	b.ReportMetric(1000*total.Seconds()/float64(len(states)), "mean-ms")
	b.ReportMetric(1000*longest.Seconds(), "longest-ms")
}
