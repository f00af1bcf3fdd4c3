package coach

import (
	"context"
	"errors"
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
