package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/screentest"
)

func TestBridgeIsCrossedByDigits(t *testing.T) {
	d := screentest.Open(t, "bridge "+catalog.MustFind("bridge").Young)
	for _, keys := range []string{"1234", "14", "114"} {
		d.Type(keys)
	}
	screentest.RequireText(t, d, "All across in 14 minutes")
}

func TestADigitSendsItsMerchantsBackWhenNoMoreCanJoin(t *testing.T) {
	d := screentest.Open(t, "bridge")
	d.Type("133")
	screentest.RequireText(t, d, "This crossing takes 10 minutes")
	d.Type("3")
	screentest.RequireText(t, d, "This crossing takes 2 minutes")
}
