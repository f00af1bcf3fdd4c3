package pacingtest

import (
	"fmt"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/arena"
)

// BenchmarkDeals starts a game at every size, with a new seed each time, and reports the slowest start too.
func BenchmarkDeals(b *testing.B, d *game.Definition) {
	for _, size := range Sizes(d) {
		b.Run(fmt.Sprint("size=", size), func(b *testing.B) {
			var slowest time.Duration
			for seed := 0; b.Loop(); seed++ {
				before := b.Elapsed()
				arena.Start(b, d, "size=%d seed=%d", size, seed)
				slowest = max(slowest, b.Elapsed()-before)
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
