package arena

import (
	"context"
	"runtime"
	"time"
)

// withProcessorTime returns a context that ends once the process has worked
// for so long. On a busy machine that keeps a match as fair as on an idle one.
func withProcessorTime(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	end := processorTime() + limit
	go func() {
		defer cancel()
		for left := limit; left > 0 && ctx.Err() == nil; left = end - processorTime() {
			time.Sleep(left / time.Duration(runtime.GOMAXPROCS(0))) // a search may be on every core
		}
	}()
	return ctx, cancel
}

// stopwatch is a context whose Err says exactly when the processor time is up,
// so that any delay after that is the solver's own. It asks the system at every
// call, which withProcessorTime spares a search whose speed is being measured.
type stopwatch struct {
	context.Context
	end time.Duration
}

func (s stopwatch) Err() error {
	if processorTime() >= s.end {
		return context.DeadlineExceeded
	}
	return s.Context.Err()
}
