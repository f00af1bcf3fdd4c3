package widget

import "testing"

func TestABoxSharesItsSpareRoomByGrow(t *testing.T) {
	fixed := NewSpinner(0, 1, 0, nil)
	one := NewSpacer()
	two := &Widget{Grow: 2}
	newBench(NewRow(fixed, one, two))
	equal(t, "one share", one.bounds.W, (400-fixed.bounds.W-2*Gap)/3)
	equal(t, "two shares", two.bounds.W, 2*one.bounds.W)
}
