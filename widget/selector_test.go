package widget

import (
	"strings"
	"testing"
)

func TestSelectorSideBySideAndBetweenArrows(t *testing.T) {
	selector := NewSelector([]string{"ant", "bee", "cat"}, 0, nil)
	b := newBench(selector)
	b.click(selector.bounds.At(0.9, 0.5))
	equal(t, "clicked", selector.Selected, 2)
	b.press(0, KeyRight)
	equal(t, "wrapped round", selector.Selected, 0)
	b.write("B")
	equal(t, "typed", selector.Selected, 1)

	selector.Choices = strings.Fields(strings.Repeat("elephant ", 12))
	b.click(selector.bounds.At(0.98, 0.5))
	b.click(selector.bounds.At(0.98, 0.5))
	b.click(selector.bounds.At(0.02, 0.5))
	equal(t, "by the arrows", selector.Selected, 2)
	equal(t, "texts cut off", len(b.frame().Shortened()), 0)
}
