package ui_test

import (
	"strings"
	"testing"

	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/widget"
)

func TestSlowWorkShowsThatItGoesOnAndCanBeCancelled(t *testing.T) {
	for _, cancel := range []bool{false, true} {
		d := screentest.RunIn(t, "", "")
		d.App.Patience = 0
		release := make(chan struct{})
		done := false
		d.App.Work(func() func() {
			<-release
			return func() { done = true }
		})
		screentest.RequireText(t, d, "One moment")
		d.Press(widget.KeyEscape)
		if !d.Closed {
			t.Error("Esc waits for the work")
		}
		if cancel {
			d.Press(widget.KeyEnter)
		}
		close(release)
		d.Settle()
		if done == cancel || screentest.Shows(d, "One moment…") {
			t.Errorf("cancelled: %v; done: %v; on screen: %q", cancel, done, d.Texts())
		}
	}
}

func TestAHugePasteIsRefused(t *testing.T) {
	d := screentest.RunIn(t, "", "")
	d.Clipboard = strings.Repeat("hanoi ", 2<<20)
	d.Press('v', widget.Control)
	screentest.RequireText(t, d, "at most 256 KiB")
}
