package river

import (
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/crossing"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

func TestAFigureIsDraggedIntoTheBoatAndOut(t *testing.T) {
	opening, err := Game.Begin(game.Code{Game: Game.ID}, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := newScene(scene.Host{Say: game.Message.Error, Play: func(game.Move) bool { return false }}).(*banks)
	root := widget.NewRoot(s)
	s.Show(scene.View{State: opening.State})
	drag := func(from, to paint.Point) {
		root.Advance(root.Now().Add(time.Second)) // not a double click
		root.Render(760, 640, 1)
		root.Pointer(widget.PointerEvent{Action: widget.Press, At: from})
		root.Pointer(widget.PointerEvent{Action: widget.Move, At: to})
		root.Pointer(widget.PointerEvent{Action: widget.Release, At: to})
	}
	chest := paint.Pt(0, -50)
	bank, boat := s.home(0, crossing.Near).Add(chest), s.seat(0, 0).Add(chest)
	for _, step := range []struct {
		name     string
		from, to paint.Point
		want     crossing.Party
	}{
		{"away from the boat", bank, bank.Add(paint.Pt(300, 30)), crossing.Party{}},
		{"into the boat", bank, boat, crossing.Party{missionary: 1}},
		{"back to the bank", boat, bank, crossing.Party{}},
	} {
		if drag(step.from, step.to); s.Load() != step.want {
			t.Fatalf("after a drag %s the load is %v", step.name, s.Load())
		}
	}
}
