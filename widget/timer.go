package widget

import (
	"slices"
	"time"
)

// frameInterval caps animation at 60 frames a second.
const frameInterval = time.Second / 60

// Timer is a call that waits for its time. A nil Timer is a stopped one.
type Timer struct {
	owner *Widget   // the timer runs only while this is in a tree
	due   time.Time // when to make the call
	call  func()    // nil once the timer has stopped
}

// After calls a function once, after a delay, unless the widget has left its
// tree by then. Outside a tree it does nothing.
func (w *Widget) After(delay time.Duration, call func()) *Timer {
	root := w.Root()
	if root == nil {
		return nil
	}
	timer := &Timer{owner: w, due: root.now.Add(delay), call: call}
	at := slices.IndexFunc(root.timers, func(other *Timer) bool { return other.due.After(timer.due) })
	if at < 0 {
		at = len(root.timers)
	}
	root.timers = slices.Insert(root.timers, at, timer)
	return timer
}

// Stop cancels the call.
func (t *Timer) Stop() {
	if t != nil {
		t.call = nil
	}
}

// Running reports whether the call is still to come.
func (t *Timer) Running() bool { return t != nil && t.call != nil && t.owner.Root() != nil }

// Advance moves the root's clock on, and makes the calls that are posted or due.
func (r *Root) Advance(now time.Time) {
	r.now = now
	for _, call := range r.takePosted() {
		call()
	}
	for _, timer := range slices.Clone(r.timers) { // a copy, because a call may set new timers
		call := timer.call
		if timer.Running() && !timer.due.After(now) {
			timer.Stop()
			call()
		}
	}
}

// NextWake says when the root next needs Advance and Render. If nothing is
// animating or waiting it reports false, and the program can sleep.
func (r *Root) NextWake() (time.Time, bool) {
	r.timers = slices.DeleteFunc(r.timers, func(t *Timer) bool { return !t.Running() })
	// Frames come on a fixed beat, so that late wakes do not add up.
	nextFrame := r.now.Truncate(frameInterval).Add(frameInterval)
	if len(r.timers) == 0 {
		return nextFrame, r.animating
	}
	nextTimer := r.timers[0].due
	if r.animating && nextFrame.Before(nextTimer) {
		return nextFrame, true
	}
	return nextTimer, true
}

// Now is the time of the current frame, or zero outside a tree.
func (w *Widget) Now() time.Time {
	root := w.Root()
	if root != nil {
		return root.now
	}
	return time.Time{}
}

// Progress says how far an animation has come, from 0 to 1, and asks for
// another frame until it is done. With Root.ReduceMotion it is always 1.
func (w *Widget) Progress(start time.Time, length time.Duration) float64 {
	root := w.Root()
	if root == nil || root.ReduceMotion || root.now.Sub(start) >= length {
		return 1
	}
	root.animating = true
	return max(0, float64(root.now.Sub(start))/float64(length))
}
