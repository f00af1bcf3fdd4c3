package coach

import (
	"context"
	"time"
)

// punctual is a context that looks at the clock when it is asked. A plain one
// waits for its timer, which fires up to 20 ms late while every processor is busy.
type punctual struct {
	context.Context
	deadline time.Time
}

// withLimit returns a context that ends on time.
func withLimit(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	deadline := time.Now().Add(limit)
	ctx, cancel := context.WithDeadline(parent, deadline)
	return punctual{ctx, deadline}, cancel
}

func (c punctual) Err() error {
	if time.Until(c.deadline) <= 0 {
		<-c.Done() // waiting frees a processor, on which the timer can fire
	}
	return c.Context.Err()
}
