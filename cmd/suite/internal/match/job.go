package match

import (
	"context"
	"fmt"
	"runtime/debug"
)

// purpose says what a job is thinking about.
type purpose uint8

const (
	idle purpose = iota
	forMove
	forAdvice // that the player asked for
	unasked
)

// job is one search in the background. Dropping it cancels the search and
// throws its answer away, so a stale answer cannot arrive.
type job struct {
	purpose purpose
	cancel  context.CancelFunc
}

// start replaces the job. The work runs on a goroutine of its own, and what it returns on the loop.
func (j *job) start(loop Loop, why purpose, work func(context.Context) func()) {
	j.drop()
	ctx, cancel := context.WithCancel(context.Background())
	j.purpose, j.cancel = why, cancel
	go func() {
		finish := Guarded(func() func() { return work(ctx) })
		loop.Post(func() {
			if ctx.Err() == nil {
				j.drop()
				finish()
			}
		})
	}()
}

func (j *job) drop() {
	if j.cancel != nil {
		j.cancel()
	}
	*j = job{}
}

// Guarded runs background work and returns what it leaves for the loop to do.
// If the work panics, that is to panic again there, where the window can recover.
func Guarded(work func() func()) (finish func()) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n%s", cause, debug.Stack())
			finish = func() { panic(report) }
		}
	}()
	return work()
}
