package widget

import (
	"testing"

	"parlour/widget/paint"
)

func TestAFlowWraps(t *testing.T) {
	flow := NewFlow(paint.Left)
	for range 4 {
		flow.Add(NewSpinner(0, 1, 0, nil))
	}
	newBench(flow)
	equal(t, "the height of two lines", flow.bounds.H, 2*ControlHeight+Gap)
}
