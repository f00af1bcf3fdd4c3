package hangman

import (
	"testing"

	"parlour/game"
	"parlour/game/internal/base"
	"parlour/game/scene"
	"parlour/widget"
)

// show puts a position in a window of its own, with the focus where a host would put it.
func show(state game.State) *hangmanScene {
	s, _ := newScene(scene.Host{
		Say:    game.Message.Error,
		Play:   func(game.Move) bool { return false },
		Switch: func(game.MessageID) *widget.Toggle { return &widget.Toggle{} },
	}).(*hangmanScene)
	widget.NewRoot(s)
	s.Show(scene.View{State: state})
	s.Focus()
	return s
}

func TestThePromptHasTheFocusUntilTheEnd(t *testing.T) {
	for _, c := range []struct{ before, last string }{{"ca", "t"}, {"bdefgh", "i"}} {
		state := play(t, begin(t, "word=cat", "").State, c.before)
		s := show(state)
		if !s.prompt.Focused() {
			t.Errorf("after %s the prompt lacks the focus", c.before)
		}
		s.Show(scene.View{State: play(t, state, c.last), Before: state, Animate: true})
		if !s.Focused() {
			t.Errorf("after %s%s the slate lacks the focus", c.before, c.last)
		}
		s.Show(scene.View{State: state})
		if !s.prompt.Focused() {
			t.Errorf("back at %s the prompt lacks the focus", c.before)
		}
	}
}

func TestExitQuitsAfterTheEnd(t *testing.T) {
	for _, focusLeaves := range []bool{false, true} {
		state := play(t, begin(t, "word=cat", "").State, "ca")
		s := show(state)
		quits := 0
		s.Host.Quit = func() { quits++ }
		s.atOnce.On = true
		s.Show(scene.View{State: play(t, state, "t"), Before: state, Animate: true})
		if focusLeaves {
			s.exit.Focus()
			s.Focus()
		}
		for _, letter := range exitCommand {
			s.Root().KeyDown(widget.KeyEvent{Key: widget.Key(letter)})
			s.Root().Type(letter)
		}
		s.Root().KeyDown(widget.KeyEvent{Key: widget.KeyEnter})
		if quits != 1 {
			t.Errorf("quit %d times, where the focus left the scene: %t", quits, focusLeaves)
		}
	}
}

func TestASavedFigureOnlySmiles(t *testing.T) {
	state := play(t, begin(t, "word=cat", "").State, "bdefghcat")
	s := newScene(scene.Host{Say: game.Message.Error})
	root := widget.NewRoot(s)
	s.Show(scene.View{State: state})
	// This place is on the straight mouth of a game in play, and above the smile.
	x, y := int(figureArea.X)+186, int(figureArea.Y)+129
	if got := root.Render(base.Width, base.Height, 1).Image().RGBAAt(x, y); got.R > 100 {
		t.Errorf("there is chalk above the smile: %v", got)
	}
}
