package window

import (
	"testing"
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

func TestARightClickCancelsAPress(t *testing.T) {
	at := paint.Pt(10, 10)
	press := mouseTick{at: at, down: true, pressed: true}
	release := mouseTick{at: at, released: true}
	for want, ticks := range map[int][]mouseTick{
		0: {press, {at: at, down: true, cancelled: true}, release},
		1: {press, release},
		2: {press, {at: at, down: true, pressed: true, released: true}, release},
	} {
		clicks := 0
		root := widget.NewRoot(widget.NewButton("", func() { clicks++ }))
		root.Render(100, 100, 1)
		var m mouse
		for _, tick := range ticks {
			m.deliver(root, tick, true)
		}
		if clicks != want {
			t.Errorf("got %d clicks, want %d", clicks, want)
		}
	}
}

func TestASleepIsNoStall(t *testing.T) {
	start := time.Now()
	for name, c := range map[string]struct {
		frame, next time.Duration
		due         time.Time
		want        bool
	}{
		"a sleep":      {time.Millisecond, time.Hour, time.Time{}, false},
		"a slow frame": {time.Second, time.Second, time.Time{}, true},
		"a late alarm": {time.Millisecond, time.Second, start.Add(time.Second / 60), true},
	} {
		var watch stallWatch
		watch.startFrame(start)
		watch.endFrame(start.Add(c.frame), c.due)
		if got := watch.startFrame(start.Add(c.next)); got != c.want {
			t.Errorf("%s: stalled is %v", name, got)
		}
	}
}
