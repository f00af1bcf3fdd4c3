package app_test

import (
	"testing"
	"time"

	"parlour/cmd/suite/internal/driver"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget/paint"
)

func TestQueensAreDraggedFromTheCaseAcrossTheBoardAndOffIt(t *testing.T) {
	d := open(t, "queens size=4")
	board := driver.First[scene.Scene](d)
	at := func(square game.Move) paint.Point { return board.Route(square)[0] }
	inCase := at("c1").Toward(at("d1"), 2.1)
	for _, drag := range []struct {
		from, to paint.Point
		want     string
	}{
		{inCase, at("a1"), "x..x/x.x./xx../Qxxx"},
		{inCase, at("b2"), "x..x/x.x./xx../Qxxx"}, // attacked
		{at("a1"), at("a2"), "x.x./xx../Qxxx/xx.."},
		{at("a2"), inCase, "..../..../..../...."},
	} {
		d.Wait(time.Second)
		d.Drag(drag.from, drag.to)
		requireBoard(t, d, drag.want)
	}
}
