package widget

import (
	"testing"
	"time"
)

func TestTheRootSleepsAtRest(t *testing.T) {
	field := NewTextField("")
	b := newBench(field)
	field.Focus()
	b.frame()
	_, waiting := b.NextWake()
	equal(t, "waiting with a caret shown", waiting, false)

	fired := false
	field.After(time.Second, func() { fired = true })
	due, _ := b.NextWake()
	equal(t, "due", due, b.now.Add(time.Second))
	field.Remove()
	b.wait(2 * time.Second)
	equal(t, "a removed widget's timer fired", fired, false)
}

func TestProgressAsksForFramesUnlessMotionIsReduced(t *testing.T) {
	b := newBench()
	start := b.now
	b.wait(50 * time.Millisecond)
	equal(t, "progress", b.Progress(start, 200*time.Millisecond), 0.25)
	due, _ := b.NextWake()
	equal(t, "next frame", due, b.now.Truncate(frameInterval).Add(frameInterval))
	b.ReduceMotion = true
	equal(t, "reduced", b.Progress(start, 200*time.Millisecond), 1)
}
