package play

import (
	"parlour/cmd/suite/internal/coach"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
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

	optionChanged() (atOnce bool)
	secretTyped()
	newGame()
	begin(code game.Code, seating sitting.Seating)
	playAgain(seating sitting.Seating)
	openErrand(e sitting.Errand)
	openNextAssignment()
	rematch()
	review()

	refuse(reason game.Message)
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

func (s *Screen) undo() {
	if s.view.CanUndoNewGame {
		s.ui.Navigator.ShowGame(s.open.UndoNewGame())
		return
	}
	s.attempt(s.open.Undo())
}

func (s *Screen) redo() { s.attempt(s.open.Redo()) }

func (s *Screen) togglePause() {
	s.status.forgetRemark()
	if !s.asking {
		s.open.TogglePause()
	}
}

func (s *Screen) askHint() {
	if s.game.Advise == nil {
		s.refuse(game.Say("advice.none"))
		return
	}
	if s.open.HelpOff {
		s.refuse(game.Say("lesson.noHelp"))
		return
	}
	s.status.forgetRemark()
	if s.open.AskHint() {
		s.focusBoard() // the next key is meant for the hinted move
	}
}

// showSolution first asks which way to show, in a game that has a method.
func (s *Screen) showSolution() {
	if !coach.HasMethod(&s.game.Definition) || s.ui.IsYoung() {
		s.showWay(match.Shortest)
		return
	}
	s.openMenu(s.actions.showMe, []menuItem{
		{icon: icon.Hint, text: "coach.byMethod", action: func() { s.showWay(match.ByMethod) }},
		{icon: icon.Resume, text: "coach.shortest", action: func() { s.showWay(match.Shortest) }},
	})
}

func (s *Screen) showWay(way match.Way) {
	s.status.forgetRemark()
	s.open.ShowSolution(way)
	s.actions.focusStop()
}

func (s *Screen) stepSolution() { s.open.StepSolution() }

func (s *Screen) stopSolution() { s.open.StopSolution() }

func (s *Screen) returnToWinnable() { s.open.GoBack() }

func (s *Screen) review() { s.ui.Navigator.ShowReview(s.open.Playthrough(), s.Rebuild) }

// goBack leaves the game for where it came from.
func (s *Screen) goBack() {
	switch {
	case s.open.IsTrial:
		s.ui.Navigator.ReturnToEditor()
	case s.open.Assignment != nil:
		s.ui.Navigator.ShowChecklist(s.open.Assignment.Homework)
	default:
		s.ui.Navigator.ShowLauncher()
	}
}

func (s *Screen) showHelp() {
	topic := ui.HelpTopic{Game: s.game, Demonstrate: s.demonstrate}
	if s.open.HelpOff { // a demonstration may solve the very task
		topic.Demonstrate = nil
	}
	s.ui.Navigator.ShowHelp(topic)
}
