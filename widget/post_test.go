package widget

import "testing"

func TestPostIsSafeFromAnotherGoroutine(t *testing.T) {
	b := newBench()
	woken := make(chan bool, 1)
	ran := false
	b.SetWake(func() { woken <- true })
	go b.Post(func() { ran = true })
	<-woken
	b.Advance(b.now)
	equal(t, "ran", ran, true)
}
