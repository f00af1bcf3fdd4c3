package widget

import "testing"

func TestATooltipWaitsAndGoesOnAPress(t *testing.T) {
	button := NewButton("Go", nil)
	button.Tip = "Goes"
	b := newBench(button)
	b.point(Move, button.bounds.Center())
	equal(t, "at once", b.tooltip.shown, false)
	b.wait(tooltipDelay)
	equal(t, "after the delay", b.tooltip.shown, true)
	b.point(Press, button.bounds.Center())
	equal(t, "after a press", b.tooltip.shown, false)
}
