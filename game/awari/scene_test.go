package awari

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget/paint"
)

func TestAFrameDoesNotCarveTheBoardAgain(t *testing.T) {
	const side = 200
	p := setOut(solvedBowls, false)
	s := newScene(scene.Host{Say: game.Message.Error})
	s.Show(scene.View{State: rules.Start(p)})
	s.Base().Place(paint.R(0, 0, side, side))
	s.Layout()
	drawing := testing.AllocsPerRun(1, func() { s.Draw(paint.NewFrame(side, side, 1).Canvas()) })
	board := newLayout(solvedBowls, false)
	carving := testing.AllocsPerRun(1, func() { carvedBoard(&board) })
	if drawing >= carving {
		t.Errorf("a frame makes %v allocations, and the board alone %v", drawing, carving)
	}
}
