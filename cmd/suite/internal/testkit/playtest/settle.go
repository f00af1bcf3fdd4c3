package playtest

import (
	"time"

	"parlour/widget"
)

// patience is how long background work may take before a test is taken to hang.
const patience = 2 * time.Minute

// Settle makes the calls that are posted to a root until nothing is busy. The root's clock stands still.
// It panics if that takes too long, so that a test that hangs says where.
func Settle(root *widget.Root, busy func() bool) {
	deadline := time.Now().Add(patience)
	root.Advance(root.Now())
	for busy() {
		if time.Now().After(deadline) {
			panic("the work in the background has not ended after " + patience.String())
		}
		time.Sleep(time.Millisecond)
		root.Advance(root.Now())
	}
}
