package play

import (
	"time"

	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/ui"
	"parlour/widget"
)

// keyRest is how long the keys must rest after a game's end, before Enter or Space starts the next.
const keyRest = 2 * time.Second / 3

// HandleKey takes the shortcuts of play, and the keys that were meant for the board.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case s.demonstration != nil && s.demonstration.midGame:
		return s.GameFrame.HandleKey(e) // the board is not in view
	case e.Shortcut('z'):
		s.undo()
	case ui.IsRedo(e):
		s.redo()
	case e.Repeat:
		return false
	case e.Letter == 'p' && e.Modifiers&^widget.Shift == 0:
		s.pauseOrType(e)
	case s.handleSharingKey(e):
	case e.Is(widget.KeyF2):
		s.newGame()
	case e.Is(widget.KeyF3):
		s.askHint()
	case e.Is(widget.KeyF4) && s.open.Assignment == nil:
		s.showLadder()
	case s.isMeantForBoard(e):
		s.focusBoard()
		return s.scene.HandleKey(e)
	default:
		return s.GameFrame.HandleKey(e)
	}
	return true
}

// handleSharingKey takes the shortcuts for codes and files, which a young player does not have.
func (s *Screen) handleSharingKey(e widget.KeyEvent) bool {
	switch {
	case s.ui.IsYoung() || s.open.Assignment != nil:
		return false
	case e.Shortcut('c'):
		s.copyCode()
	case e.Letter == 'c' && e.Modifiers == widget.Control|widget.Shift:
		s.copyGame()
	case e.Shortcut('v'):
		s.ui.Navigator.PasteCode()
	case e.Shortcut('s'):
		s.saveAs()
	case e.Shortcut('o'):
		s.openFile()
	default:
		return false
	}
	return true
}

// pauseOrType pauses on P, unless the board takes it as a letter.
func (s *Screen) pauseOrType(e widget.KeyEvent) {
	if s.isMeantForBoard(e) {
		s.focusBoard()
		if _, typing := s.ui.Root.FocusedElement().(*widget.TextField); typing {
			return
		}
	}
	s.togglePause()
}

// isMeantForBoard reports whether a key of play came to a button that had been pressed before, such as Hint.
func (s *Screen) isMeantForBoard(e widget.KeyEvent) bool {
	_, isArrow := e.Arrow()
	isCharacter := e.Prints() && e.Modifiers&^widget.Shift == 0
	_, onButton := s.ui.Root.FocusedElement().(*widget.Button)
	if !onButton || s.view.Phase.IsShowing() || !s.scene.Base().Enabled() {
		return false
	}
	if s.view.Phase == match.Over {
		return isCharacter && s.game.Guessing // a word such as "exit" can still be typed
	}
	return isArrow || isCharacter
}

// focusBoard gives the focus to the scene or, during a pause, to the veil over it.
func (s *Screen) focusBoard() {
	s.scene.Base().Focus()
	s.veil.Focus()
}

// focusGame gives the focus to the board or, once the game is over, to the banner.
func (s *Screen) focusGame() {
	s.focusBoard()
	s.banner.Focus()
}

// focusBannerSoon waits until the keys have rested, or the Enter that ended the game would also start the next.
func (s *Screen) focusBannerSoon() {
	s.focusTimer.Stop()
	s.ui.Root.OnInput = s.focusBannerSoon
	s.focusTimer = s.After(keyRest, func() {
		s.ui.Root.OnInput = nil
		if s.scene.Base().Focused() {
			s.banner.Focus()
		}
	})
}
