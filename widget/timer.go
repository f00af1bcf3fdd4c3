package widget

import (
	"slices"
	"time"
)

// frameInterval caps animation at 60 frames a second.
const frameInterval = time.Second / 60

// Timer is a call that waits for its time. A nil Timer is a stopped one.
type Timer struct {
	owner *Widget
	due   time.Time
	call  func()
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
	r.mutex.Lock()
	posted := r.posted
	r.posted = nil
	r.mutex.Unlock()
	for _, call := range posted {
		call()
	}
	for _, timer := range slices.Clone(r.timers) {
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
	nextFrame := r.now.Truncate(frameInterval).Add(frameInterval) // on a fixed beat, so that late wakes do not add up
	if len(r.timers) > 0 && (!r.animating || r.timers[0].due.Before(nextFrame)) {
		return r.timers[0].due, true
	}
	return nextFrame, r.animating
}

// Post has the next Advance make a call. It is safe from any goroutine.
func (r *Root) Post(call func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.posted = append(r.posted, call)
	if r.wake != nil {
		r.wake()
	}
}

// SetWake gives Post a way to rouse a sleeping main loop. The function must not block.
func (r *Root) SetWake(wake func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.wake = wake
}
