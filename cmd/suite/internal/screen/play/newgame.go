package play

import (
	"errors"

	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/game"
	"parlour/widget"
)

// openerOfForm opens the game that the form is set to.
func (s *Screen) openerOfForm() sitting.Opener {
	if s.open.Assignment != nil {
		return s.open.PlayAgain(s.form.seating)
	}
	code := s.form.code()
	if s.open.IsTrial && s.form.keepsLevel() {
		return s.ui.Sitting.Try(code.With(game.BoardKey, s.view.Play.Code.Values[game.BoardKey]))
	}
	return s.ui.Sitting.Begin(s.form.withLevelInPlay(code), s.form.seating)
}

// newGame starts the game that the form is set to.
func (s *Screen) newGame() { s.ui.OpenGame(s.openerOfForm(), s.askAgain) }

// askAgain gives the focus to the value that is wrong, or else says why a game cannot start.
func (s *Screen) askAgain(err error) {
	wrong, inAnOption := errors.AsType[*game.OptionError](err)
	if !inAnOption || !s.form.complain(wrong) {
		s.ui.CannotStart(err)
	}
}

// optionChanged puts the form into effect at once if the board is untouched, and reports whether it is.
func (s *Screen) optionChanged() (atOnce bool) {
	if !s.view.Untouched {
		s.secretTyped()
		return false
	}
	s.endDemonstration()
	s.ui.OpenGameWith(s.openerOfForm(), s.replaceGame, s.form.markFault)
	return true
}

// secretTyped says that the form now differs from the game. What is typed as a secret waits for New game.
func (s *Screen) secretTyped() { s.status.remarkOn(game.Say("form.apply"), widget.Accent) }

// replaceGame swaps the game under the form, which keeps the focus.
func (s *Screen) replaceGame(next *sitting.Game) {
	s.putOnBoard(next)
	s.status.forgetRemark()
	s.form.clearFaults()
	s.startMatch()
}

func (s *Screen) begin(code game.Code, seating sitting.Seating) {
	s.ui.OpenGame(s.ui.Sitting.Begin(code, seating), s.askAgain)
}

func (s *Screen) restart() { s.ui.Navigator.ShowGame(s.open.Restart()) }

// playAgain falls back on the form if the game's word list is gone. The form has the built-in one by then.
func (s *Screen) playAgain(seating sitting.Seating) {
	s.ui.OpenGame(s.open.PlayAgain(seating), func(error) { s.newGame() })
}

func (s *Screen) rematch() { s.ui.OpenGame(s.open.Rematch(), s.askAgain) }

// stopAskingAfter ends the question for the options once the player has made a move.
func (s *Screen) stopAskingAfter(change match.Change) {
	if s.asking && change == match.Moved {
		s.asking = false
		s.ui.Root.Post(s.updateCover)
	}
}

// updateCover holds the other movers back while the board is hidden, or the options are being asked for.
func (s *Screen) updateCover() {
	if s.ui.Sitting.Game() == s.open {
		s.open.SetCovered(s.asking || s.demonstration != nil)
	}
}
