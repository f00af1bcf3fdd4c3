package coach

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestALimitEndsAtItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := withLimit(t.Context(), time.Second)
		defer cancel()
		if time.Sleep(time.Second - time.Nanosecond); ctx.Err() != nil {
			t.Error("it ended early")
		}
		if time.Sleep(time.Nanosecond); !errors.Is(ctx.Err(), context.DeadlineExceeded) {
			t.Errorf("at the deadline: got %v", ctx.Err())
		}
	})
}

func TestALullBeginsWhenTheLastWorkEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var lulls atomic.Int32
		l := lull{length: time.Second, then: func() { lulls.Add(1) }}
		l.begin()
		l.end()
		l.begin()
		l.begin()
		l.end()
		if time.Sleep(time.Minute); lulls.Load() != 0 {
			t.Fatal("a lull came during work")
		}
		l.end()
		if time.Sleep(time.Minute); lulls.Load() != 1 {
			t.Errorf("got %d lulls, want one", lulls.Load())
		}
	})
}
