package play_test

import (
	"slices"
	"testing"
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/cmd/suite/internal/testkit/screentest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func TestRiverIsCrossedByDigits(t *testing.T) {
	d := screentest.Open(t, "river "+catalog.MustFind("river").Young)
	for _, keys := range []string{"223", "23", "113", "23", "223"} {
		d.Type(keys)
	}
	screentest.RequireBoard(t, d, "0,0,far")
}

func TestACancelledDragSeatsNobody(t *testing.T) {
	crossings := []struct {
		code  string
		move  game.Move
		board string
	}{
		{"river", "m1c1", "2,2,far"},
		{"bridge", "y1m1o0", "1,1,2,far"},
	}
	for _, c := range crossings {
		d := screentest.Open(t, c.code)
		board := driver.First[scene.Scene](d)
		route := board.Route(c.move)
		middle := board.Base().Bounds().Center()
		d.Point(widget.Press, route[0])
		d.Point(widget.Move, middle)
		d.Root.ReleaseAll()
		d.Point(widget.Release, middle)
		d.Wait(time.Second)
		if after := board.Route(c.move); !slices.Equal(after, route) {
			t.Errorf("%s: the clicks for %s were %v, and are now %v", c.code, c.move, route, after)
		}
		byMouse(t, d, c.move)
		screentest.RequireBoard(t, d, c.board)
	}
}
