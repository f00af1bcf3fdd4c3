package widget

import "testing"

func TestToggle(t *testing.T) {
	changes := 0
	toggle := NewToggle("Sound", false, func(bool) { changes++ })
	b := newBench(toggle)
	b.click(toggle.bounds.Center())
	equal(t, "clicked", toggle.On, true)
	b.press(0, KeyTab, KeySpace)
	equal(t, "Space", toggle.On, false)
	equal(t, "changes", changes, 2)
}
