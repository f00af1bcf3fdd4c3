package pacing_test

import (
	"context"
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/pacing"
)

func TestQueueGivesTheLowestRankAndThenTheNewest(t *testing.T) {
	var queue pacing.Queue
	var want, got [][2]int
	random := game.NewRandom(1)
	for number := range 200 {
		rank := random.Below(20)
		queue.Push(rank, number)
		want = append(want, [2]int{rank, -number})
	}
	for len(queue) > 0 {
		rank, number := queue.Pop()
		got = append(got, [2]int{rank, -number})
	}
	slices.SortFunc(want, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMeterStopsAtItsLimitOrAfterItsGrace(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	graced := pacing.NewMeter(cancelled, 0)
	graced.Grace = 70
	meters := map[int]*pacing.Meter{
		100: pacing.NewMeter(t.Context(), 100),
		0:   pacing.NewMeter(cancelled, 0),
		70:  graced,
	}
	for want, meter := range meters {
		spent := 0
		for meter.Spend(1) {
			spent++
		}
		if spent != want || !meter.Spent() {
			t.Errorf("spent %d, want %d", spent, want)
		}
	}
}
