package widget

import (
	"strings"
	"testing"
)

func TestLabelWrapsAndThenShortens(t *testing.T) {
	label := NewLabel(strings.Repeat("word ", 30))
	b := newBench(label)
	equal(t, "lines", label.bounds.H, 3*label.Font.Height())
	equal(t, "cut while wrapping", len(b.frame().Shortened()), 0)
	label.MaxLines = 2
	equal(t, "cut at two lines", len(b.frame().Shortened()), 1)
}
