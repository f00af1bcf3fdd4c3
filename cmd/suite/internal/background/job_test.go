package background

import (
	"context"
	"strings"
	"testing"
)

// queue is a loop that the test turns by hand.
type queue chan func()

func (q queue) Post(call func()) { q <- call }

func (q queue) turn() { (<-q)() }

func TestOnlyTheLastWorkAnswers(t *testing.T) {
	var job Job
	loop := make(queue)
	answers := ""
	job.Start(loop, func(ctx context.Context) func() {
		<-ctx.Done()
		return func() { answers += "stale" }
	})
	job.Start(loop, func(context.Context) func() { return func() { answers += "fresh" } })
	if !job.Running() {
		t.Error("the job is idle before its answer")
	}
	loop.turn()
	loop.turn()
	if answers != "fresh" || job.Running() {
		t.Errorf("got %q, and running is %v", answers, job.Running())
	}
}

func TestAPanicComesBackOnTheLoop(t *testing.T) {
	loop := make(queue)
	new(Job).Start(loop, func(context.Context) func() { panic("broken") })
	defer func() {
		report, _ := recover().(string)
		if !strings.HasPrefix(report, "broken") {
			t.Errorf("the loop met %q", report)
		}
	}()
	loop.turn()
}
