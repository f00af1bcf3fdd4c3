package hangman

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/widget"
)

// passFocus moves the focus from the prompt to the slate when the game ends, so that the host can offer
// what comes next, as at the end of any game. It moves back when there is something to guess again.
func (s *hangmanScene) passFocus() {
	over := s.Position.Result() != game.Playing
	if !s.Interactive() || s.over == over {
		return
	}
	s.over = over
	switch {
	case over && s.prompt.Focused():
		s.focusSlate()
	case !over && s.Focused():
		s.prompt.Focus()
	}
}

func (s *hangmanScene) focusSlate() {
	s.Focusable = true
	s.Focus()
}

// HandleFocus makes the slate a stop for Tab only while it has the focus. At all other times,
// even after the end, a click on the scene or a call of its Focus leads to the prompt.
func (s *hangmanScene) HandleFocus(focused bool) { s.Focusable = focused }

// HandleKey goes from the prompt to the letter keys on Up, for a keyboard that
// lacks some of the letters. Typing, or Down from their last row, goes back.
func (s *hangmanScene) HandleKey(e widget.KeyEvent) bool {
	if !s.Interactive() {
		return false
	}
	types := e.Prints() && !e.Activates()
	switch {
	case s.Focused() && types:
		s.prompt.Focus()
	case s.over:
		return false
	case s.Focused() && e.Is(widget.KeyDown) && s.cursorInLastRow():
		s.prompt.Focus()
	case s.prompt.Focused() && e.Is(widget.KeyUp):
		s.focusSlate()
	default:
		return s.Scene.HandleKey(e)
	}
	return true
}

func (s *hangmanScene) cursorInLastRow() bool {
	lastKey := base.Spot(len(s.keys) - 1)
	return s.Area(s.CursorSpot()).Y == s.Area(lastKey).Y
}
