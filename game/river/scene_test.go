package river

import (
	"image/color"
	"testing"
	"time"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/internal/crossing"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// open shows the usual game's start, in a window of the stage's own size.
func open(t *testing.T) (*riverScene, *widget.Root, game.State) {
	t.Helper()
	opening, err := Game.Begin(game.Code{Game: Game.ID}, nil)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := newScene(scene.Host{Say: game.Message.Error, Play: func(game.Move) bool { return false }}).(*riverScene)
	root := widget.NewRoot(s)
	s.Show(scene.View{State: opening.State})
	return s, root, opening.State
}

func TestAFigureIsDraggedIntoTheBoatAndOut(t *testing.T) {
	s, root, _ := open(t)
	drag := func(from, to paint.Point) {
		root.Advance(root.Now().Add(time.Second)) // not a double click
		root.Render(base.Width, base.Height, 1)
		root.Pointer(widget.PointerEvent{Action: widget.Press, At: from})
		root.Pointer(widget.PointerEvent{Action: widget.Move, At: to})
		root.Pointer(widget.PointerEvent{Action: widget.Release, At: to})
	}
	chest := paint.Pt(0, -50)
	bank := s.home(0, crossing.Near).Add(chest)
	boat := s.seat(0, 0).Add(chest)
	for _, step := range []struct {
		name     string
		from, to paint.Point
		want     crossing.Party
	}{
		{"away from the boat", bank, bank.Add(paint.Pt(300, 30)), crossing.Party{}},
		{"into the boat", bank, boat, crossing.Party{missionary: 1}},
		{"back to the bank", boat, bank, crossing.Party{}},
	} {
		drag(step.from, step.to)
		if s.Load() != step.want {
			t.Fatalf("after a drag %s the load is %v", step.name, s.Load())
		}
	}
}

func TestAHintTellsWhoGetsInFromWhoGetsOut(t *testing.T) {
	const firstMissionary, firstCannibal = 0, crossing.MaxOfKind
	s, root, state := open(t)
	s.Tap(firstMissionary)
	root.Advance(root.Now().Add(time.Second))
	// marked reports whether a hint changes the picture at a place.
	marked := func(hint game.Move, at paint.Point) bool {
		pixel := func(hint game.Move) color.RGBA {
			s.Show(scene.View{State: state, Hint: hint})
			return root.Render(base.Width, base.Height, 1).Image().RGBAAt(int(at.X), int(at.Y))
		}
		return pixel(hint) != pixel("")
	}
	ringed := func(hint game.Move, area paint.Rect) bool { return marked(hint, area.At(0.5, 0.01)) }
	aboard := s.Area(firstMissionary)
	ashore := s.Area(firstCannibal)
	row := s.Area(s.SpotAt(paint.Pt(680, 360)))
	if !ringed("m0c2", ashore) || ringed("m0c2", aboard) || !marked("m0c2", aboard.At(0.5, 0.75)) {
		t.Error("the cannibal should have a ring, and the missionary an arrow")
	}
	if ringed("m0c2", row) || !ringed("m1c0", row) {
		t.Error("the control should be ringed only when the right people are seated")
	}
}
