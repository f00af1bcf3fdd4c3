package coach

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// punctual is a context that looks at the clock when it is asked. A plain one
// waits for its timer, which fires up to 20 ms late while every processor is busy.
type punctual struct {
	context.Context
	deadline time.Time
}

func withLimit(parent context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	deadline := time.Now().Add(limit)
	ctx, cancel := context.WithDeadline(parent, deadline)
	return punctual{ctx, deadline}, cancel
}

func (c punctual) Err() error {
	if time.Until(c.deadline) <= 0 {
		<-c.Done() // to wait frees a processor for the timer
	}
	return c.Context.Err()
}

// lull runs a function each time that work has stopped for a while.
type lull struct {
	length time.Duration
	then   func()

	mutex   sync.Mutex
	working int
	timer   *time.Timer
}

// thinking gives the advisers' memory back to the system. An idle window
// allocates nothing, so the collector would not get round to it for minutes.
var thinking = lull{length: 3 * time.Second, then: func() {
	runtime.GC() // a sync.Pool outlives one collection
	debug.FreeOSMemory()
}}

func (l *lull) begin() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.working++; l.timer != nil {
		l.timer.Stop()
	}
}

func (l *lull) end() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.working--; l.working == 0 {
		l.timer = time.AfterFunc(l.length, l.then)
	}
}
