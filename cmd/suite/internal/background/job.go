// Package background runs slow work off the window's goroutine, and brings its answer back.
package background

import (
	"context"
	"fmt"
	"runtime/debug"
)

// Work runs on a goroutine of its own, and returns what is left for the loop to do.
type Work func(ctx context.Context) (finish func())

// Job is at most one piece of running work. Use it only from its loop. The zero Job is idle.
type Job struct{ cancel context.CancelFunc }

// Start drops what the job was doing, and sets it to some work.
func (j *Job) Start(loop Poster, work Work) {
	j.Drop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	go func() {
		finish := guarded(ctx, work)
		loop.Post(func() {
			if ctx.Err() != nil {
				return // the work was dropped, so nobody wants its answer
			}
			j.Drop()
			finish()
		})
	}()
}

// Running reports whether an answer is still to come.
func (j *Job) Running() bool { return j.cancel != nil }

// Drop cancels the work and throws its answer away, so that a stale one cannot arrive.
func (j *Job) Drop() {
	if j.Running() {
		j.cancel()
		j.cancel = nil
	}
}

// guarded turns a panic in the work into one on the loop, where the window can recover.
func guarded(ctx context.Context, work Work) (finish func()) {
	defer func() {
		cause := recover()
		if cause != nil {
			report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
			finish = func() { panic(report) }
		}
	}()
	return work(ctx)
}
