package drill

import (
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
)

func (s *Screen) submit(move game.Move) bool {
	err := s.attempt.Submit(move)
	if err != nil {
		s.refuse(game.Explain(err))
	}
	return err == nil
}

// refuse shows why a move cannot be made. While none can, the footer has better things to say.
func (s *Screen) refuse(reason game.Message) {
	if !s.view.Locked {
		s.refusal = reason
		s.ui.Sound(scene.RefusalCue)
	}
}

func (s *Screen) askHint() {
	if s.view.CanHelp {
		s.attempt.AskHint()
		s.focusBoard()
	}
}

func (s *Screen) showAnswer() {
	if s.view.CanHelp {
		s.attempt.ShowAnswer()
		s.focusNextStep()
	}
}

func (s *Screen) tryAgain() {
	if s.view.Phase == exercise.Refuted {
		s.attempt.TryAgain()
		s.focusBoard()
	}
}

func (s *Screen) nextExercise() {
	s.practice.Series.Advance()
	s.makeExercise()
}

// mainAction is what the footer's button does now. While the player is to move there is none.
func (s *Screen) mainAction() action {
	couldNotBeMade := s.attempt == nil && !s.making.Running()
	switch {
	case s.view.Phase == exercise.Refuted:
		return action{label: "drill.tryAgain", picture: icon.Undo, do: s.tryAgain}
	case !s.view.IsSettled() && !couldNotBeMade:
		return action{}
	case s.practice.Assignment != nil:
		return s.assignmentAction()
	case s.practice.Series.HasNext():
		return action{label: "drill.next", picture: icon.Next, do: s.nextExercise}
	case s.practice.Next != nil && s.earnedStars() > 0:
		return action{label: "ladder.next", picture: icon.Next, do: s.practice.Next}
	}
	return action{label: "drill.back", picture: icon.Back, do: s.practice.Back}
}

func (s *Screen) focusBoard() {
	if s.scene != nil {
		s.scene.Base().Focus()
	}
}

// focusNextStep gives the focus to the footer's button if it is shown, and otherwise to the board.
func (s *Screen) focusNextStep() {
	s.focusBoard()
	s.footer.button.Focus()
}

// HandleKey takes the shortcuts, and the keys that were meant for the board.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	switch {
	case e.Repeat:
		return false
	case e.Shortcut('z'):
		s.tryAgain()
	case e.Is(widget.KeyF3):
		s.askHint()
	case e.Is(widget.KeyF4):
		s.showAnswer()
	case s.isMeantForBoard(e):
		s.tryAgain()
		s.focusBoard()
		return s.scene.HandleKey(e)
	default:
		return s.GameFrame.HandleKey(e)
	}
	return true
}

// isMeantForBoard reports whether a key of play came to a button, while the player has a move to find.
func (s *Screen) isMeantForBoard(e widget.KeyEvent) bool {
	_, isArrow := e.Arrow()
	isCharacter := e.Prints() && e.Modifiers&^widget.Shift == 0
	_, onButton := s.ui.Root.FocusedElement().(*widget.Button)
	hasMoveToFind := !s.view.Locked || s.view.Phase == exercise.Refuted
	return onButton && s.attempt != nil && hasMoveToFind && (isArrow || isCharacter)
}
