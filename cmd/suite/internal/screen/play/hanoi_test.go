package play_test

import (
	"testing"

	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game/scene"
)

func TestHanoiDragIsCancelled(t *testing.T) {
	d := screentest.Open(t, "hanoi discs=3")
	route := driver.First[scene.Scene](d).Route("12")
	requireDragCancels(t, d, route[0], route[1])
	d.Click(route[1])
	requirePlayed(t, d)
}
