package play

import (
	"errors"

	"parlour/cmd/suite/internal/savefile"
	"parlour/cmd/suite/internal/share"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

// commands is what the parts of the screen may ask for. It is all that they know of the screen.
type commands interface {
	undo()
	redo()
	togglePause()
	restart()

	askHint()
	showSolution()
	stepSolution()
	stopSolution()
	returnToWinnable()
	endDemonstration()

	formEdited()
	begin(code game.Code, seats [2]game.Seat)
	tryDraft(code game.Code)
	playAgain(seats [2]game.Seat)
	review()

	copyCode()
	saveAs()
}

func (s *Screen) submit(move game.Move) bool { return s.attempt(s.open.Submit(move)) }

// attempt shows why something could not be done, and reports whether it could.
func (s *Screen) attempt(err error) bool {
	if err != nil {
		s.refuse(game.Explain(err))
	}
	return err == nil
}

func (s *Screen) refuse(reason game.Message) {
	s.status.remarkOn(reason, widget.Danger)
	s.banner.remarkOn(reason)
	s.ui.Sound(scene.RefusalCue)
}

func (s *Screen) undo() { s.attempt(s.open.Undo()) }

func (s *Screen) redo() { s.attempt(s.open.Redo()) }

func (s *Screen) togglePause() {
	s.status.forgetRemark()
	s.open.TogglePause()
}

func (s *Screen) restart() { s.ui.Navigator.ShowGame(s.open.Restart()) }

func (s *Screen) askHint() {
	if s.game.Advise == nil {
		s.refuse(game.Say("advice.none"))
		return
	}
	s.status.forgetRemark()
	if s.open.AskHint() {
		s.focusBoard() // the next key is meant for the hinted move
	}
}

func (s *Screen) showSolution() { s.open.ShowSolution() }

func (s *Screen) stepSolution() { s.open.StepSolution() }

func (s *Screen) stopSolution() { s.open.StopSolution() }

func (s *Screen) returnToWinnable() { s.open.GoBack() }

func (s *Screen) formEdited() { s.status.remarkOn(game.Say("form.apply"), widget.Accent) }

// begin starts a new game, or asks again for the first value that is wrong.
func (s *Screen) begin(code game.Code, seats [2]game.Seat) {
	next, err := s.ui.Sitting.Begin(code, seats)
	if err == nil {
		s.ui.Navigator.ShowGame(next)
		return
	}
	wrong, inAnOption := errors.AsType[*game.OptionError](err)
	if !inAnOption || !s.form.complain(wrong) {
		s.ui.Tell("form.cannotStart", game.Explain(err))
	}
}

func (s *Screen) tryDraft(code game.Code) {
	next, err := s.ui.Sitting.Try(code)
	if s.attempt(err) {
		s.ui.Navigator.ShowGame(next)
	}
}

func (s *Screen) playAgain(seats [2]game.Seat) {
	next, err := s.open.PlayAgain(seats)
	if err != nil {
		s.form.start() // a word list is gone: the form has fallen back to the built-in one, or says so
		return
	}
	s.ui.Navigator.ShowGame(next)
}

func (s *Screen) review() { s.ui.Navigator.ShowReview(s.open.Playthrough(), s.Rebuild) }

// goBack leaves the game for where it came from.
func (s *Screen) goBack() {
	if s.open.IsTrial {
		s.ui.Navigator.ReturnToEditor()
	} else {
		s.ui.Navigator.ShowLauncher()
	}
}

func (s *Screen) showHelp() {
	s.ui.Navigator.ShowHelp(ui.HelpTopic{Game: s.game, Demonstrate: s.demonstrate})
}

func (s *Screen) copyCode() { s.ui.CopyText(share.Code(s.view.Play), "code.copied") }

// saveAs writes the game to a file of the player's choosing.
func (s *Screen) saveAs() {
	suggestion := s.ui.Words().GameName(s.game.ID) + savefile.Extension
	filepicker.SaveAs(s.ui, suggestion, func(path string) {
		if err := savefile.Write(path, s.open.View().Play); err != nil {
			s.ui.Tell("file.cannotSave", game.Explain(err))
			return
		}
		s.ui.Notify(game.Say("file.saved").Quoting("File", path))
	})
}
