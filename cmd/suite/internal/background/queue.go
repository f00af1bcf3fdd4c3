package background

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Queue is the Loop of a front end that animates nothing. Its clock is its own: it stands
// still while anyone thinks, and jumps to a timer's time instead of waiting for it.
type Queue struct {
	now    time.Time
	timers []*queuedTimer // the earliest first

	mu      sync.Mutex
	posted  []func()
	arrived chan struct{} // wakes RunUntil after a Post
}

// NewQueue returns a queue whose clock starts at a time.
func NewQueue(now time.Time) *Queue { return &Queue{now: now, arrived: make(chan struct{}, 1)} }

// Post keeps a call for the next run of the queue. It is safe from any goroutine, and never waits.
func (q *Queue) Post(call func()) {
	q.mu.Lock()
	q.posted = append(q.posted, call)
	q.mu.Unlock()
	select {
	case q.arrived <- struct{}{}:
	default: // a wake is already waiting
	}
}

// Now is the time on the queue's own clock.
func (q *Queue) Now() time.Time { return q.now }

// Advance moves the clock on.
func (q *Queue) Advance(by time.Duration) { q.now = q.now.Add(by) }

// After keeps a call until those that are due earlier have been made.
func (q *Queue) After(delay time.Duration, call func()) Timer {
	timer := &queuedTimer{queue: q, due: q.now.Add(delay), call: call}
	q.timers = append(q.timers, timer)
	slices.SortStableFunc(q.timers, func(a, b *queuedTimer) int { return a.due.Compare(b.due) })
	return timer
}

// RunPosted makes the calls that have been posted so far.
func (q *Queue) RunPosted() {
	q.mu.Lock()
	calls := q.posted
	q.posted = nil
	q.mu.Unlock()
	for _, call := range calls {
		call()
	}
}

// RunUntil makes posted calls and those of timers, until a condition holds or the context ends.
func (q *Queue) RunUntil(ctx context.Context, done func() bool) {
	for {
		q.RunPosted()
		if done() || ctx.Err() != nil {
			return
		}
		if len(q.timers) > 0 {
			q.runFirstTimer()
			continue
		}
		select {
		case <-q.arrived:
		case <-ctx.Done():
		}
	}
}

func (q *Queue) runFirstTimer() {
	timer := q.timers[0]
	timer.Stop()
	if timer.due.After(q.now) {
		q.now = timer.due
	}
	timer.call()
}

// queuedTimer is a call that waits in a Queue.
type queuedTimer struct {
	queue *Queue
	due   time.Time
	call  func()
}

func (t *queuedTimer) Stop() {
	t.queue.timers = slices.DeleteFunc(t.queue.timers, func(other *queuedTimer) bool { return other == t })
}
