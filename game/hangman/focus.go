package hangman

import (
	"parlour/game"
	"parlour/game/internal/base"
	"parlour/widget"
)

// passFocus lets the slate itself take the prompt's focus while there is nothing left
// to guess, so that the host can offer what comes next, as at the end of any game.
func (s *hangmanScene) passFocus() {
	over := s.Position.Result() != game.Playing
	if !s.Interactive() || s.over == over {
		return
	}
	s.over = over
	s.Focusable = over
	if s.Focused() || s.prompt.Focused() {
		s.Focus()
	}
}

// HandleFocus makes the slate a stop for Tab only while it has the focus,
// so that a click on a letter leaves the focus at the prompt.
func (s *hangmanScene) HandleFocus(focused bool) { s.Focusable = focused || s.over }

// HandleKey goes from the prompt to the letter keys on Up, for a keyboard that
// lacks some of the letters. Typing, or Down from their last row, goes back.
func (s *hangmanScene) HandleKey(e widget.KeyEvent) bool {
	if s.prompt == nil || s.over {
		return false
	}
	if s.prompt.Focused() && e.Is(widget.KeyUp) {
		s.Focusable = true
		s.Focus()
		return true
	}
	inLastRow := s.Area(s.CursorSpot()).Y == s.Area(base.Spot(len(s.keys)-1)).Y
	types := e.Prints() && !e.Activates()
	leavesKeys := e.Is(widget.KeyDown) && inLastRow
	if s.Focused() && (types || leavesKeys) {
		s.prompt.Focus()
		return true
	}
	return s.Scene.HandleKey(e)
}
