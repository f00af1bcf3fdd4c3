package background

import (
	"context"
	"testing"
	"time"
)

func TestAQueueJumpsToItsTimersInTheirOrder(t *testing.T) {
	start := time.Unix(0, 0)
	queue := NewQueue(start)
	calls := ""
	queue.After(2*time.Hour, func() { calls += "c" })
	queue.After(time.Hour, func() { calls += "b" })
	queue.After(time.Minute, func() { calls += "stopped" }).Stop()
	queue.Post(func() { calls += "a" })

	queue.RunUntil(t.Context(), func() bool { return len(calls) >= 3 })
	passed := queue.Now().Sub(start)
	if calls != "abc" || passed != 2*time.Hour {
		t.Errorf("the calls were %q, after %v", calls, passed)
	}
}

func TestAQueueWaitsForAPostOrTheEndOfItsContext(t *testing.T) {
	queue := NewQueue(time.Now())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	go queue.Post(cancel)
	queue.RunUntil(ctx, func() bool { return false })
	if ctx.Err() == nil {
		t.Error("the queue returned before the call was made")
	}
}
