package colorseq

import (
	"slices"
	"testing"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

func TestAClickOnALampPressesItsButton(t *testing.T) {
	var played []game.Move
	s := newScene(scene.Host{Say: game.Message.Error, Play: func(move game.Move) bool {
		played = append(played, move)
		return true
	}})
	root := widget.NewRoot(s)
	s.Show(scene.View{State: begin(t, freshMode).Current()})
	root.Render(base.Width, base.Height, 1)
	for _, light := range []rules.Move{blue, red, red, green} {
		at := ledArea(light).Center()
		root.Pointer(widget.PointerEvent{Action: widget.Press, At: at})
		root.Pointer(widget.PointerEvent{Action: widget.Release, At: at})
	}
	if want := []game.Move{"b", "r", "r", "g"}; !slices.Equal(played, want) {
		t.Errorf("played %v, want %v", played, want)
	}
}

func TestTheCursorGoesOnFromALampAsFromItsButton(t *testing.T) {
	for light := range lightCount {
		right := paint.Pt(1, 0)
		if got := nextStop(lampSpot(light), right); got != base.Spot(light)+1 {
			t.Errorf("from lamp %d the cursor goes to %d", light, got)
		}
	}
}
