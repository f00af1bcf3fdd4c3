package widget

import (
	"strconv"
	"testing"
)

func TestListAsksOnlyForRowsInView(t *testing.T) {
	asked := 0
	activated := -1
	list := NewList(100_000, func(i int) Row {
		asked++
		return Row{Text: strconv.Itoa(i)}
	})
	list.OnActivate = func(i int) { activated = i }
	b := newBench(list)
	equal(t, "rows asked for", asked, list.Rows)
	b.click(list.rowArea(3).Center())
	equal(t, "clicked", list.Selected(), 3)
	b.press(0, KeyEnd, KeyUp, KeyEnter)
	equal(t, "activated", activated, 99_998)
	b.frame()
	equal(t, "in view", list.bounds.Contains(list.rowArea(99_998).Center()), true)
}
