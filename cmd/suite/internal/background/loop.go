package background

import "time"

// Poster is the goroutine that answers are wanted on. A widget.Root is one.
type Poster interface {
	// Post has that goroutine make a call soon. It is safe from any goroutine.
	Post(call func())
}

// Loop is the one goroutine that a front end runs on, with its clock.
type Loop interface {
	Poster
	// Now is the loop's time, which stands still during a call.
	Now() time.Time
	// After makes a call once, after a delay, unless its timer is stopped first.
	After(delay time.Duration, call func()) Timer
}

// Timer is a call that waits for its time.
type Timer interface {
	// Stop cancels the call, if it is still to come.
	Stop()
}
