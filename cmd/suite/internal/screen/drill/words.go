package drill

import (
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// taskText is the line over the board: the player's side, and what they are to do.
func (s *Screen) taskText() string {
	if s.attempt == nil {
		return ""
	}
	task := s.taskMessage()
	if s.game.Players() == 2 {
		side := wording.Side(s.game.ID, s.view.Exercise.Player())
		task = game.Say("status.turn").WithMessage("Side", side).WithMessage("Prompt", task)
	}
	return s.ui.Sentence(task)
}

func (s *Screen) taskMessage() game.Message {
	set := s.view.Exercise
	switch {
	case set.IsMistake():
		return game.Say("drill.findBetter").With("Move", s.ui.Words().MoveName(s.game.ID, set.Played))
	case set.Within > 0:
		return game.Say("drill.winIn").Counting(set.Within)
	case s.view.Advanced && s.view.Phase != exercise.Over:
		return game.Say("drill.winNow")
	}
	return game.Say("drill.findOnly")
}

// status is what the footer says.
func (s *Screen) status() (game.Message, widget.Tone) {
	v := s.view
	switch {
	case !s.refusal.Empty():
		return s.refusal, widget.Danger
	case s.attempt == nil:
		return game.Say("drill.making"), widget.Muted
	case v.Phase == exercise.Refuted:
		return v.Reason.Text, widget.Danger
	case v.Hint != "" && v.Reason.Kind == "":
		return game.Say("drill.marked"), widget.Accent
	case !v.Reason.Text.Empty():
		return v.Reason.Text, widget.Accent
	case v.Outcome.Shown:
		return game.Say("drill.shown"), widget.Muted
	case v.Phase == exercise.Over:
		return game.Say("end.solved"), widget.Normal
	case v.Phase != exercise.Asking:
		return game.Say("status.thinking"), widget.Muted
	case v.Advanced && v.Exercise.Within > 0:
		return game.Say("drill.movesLeft").Counting(v.MovesLeft), widget.Normal
	case v.Advanced:
		return game.Say("drill.goOn"), widget.Normal
	case v.Exercise.IsMistake() && s.endless != nil:
		return game.Say("drill.ownGame"), widget.Accent
	case !s.practice.Idea.Empty():
		return s.practice.Idea, widget.Accent
	}
	return s.scene.Prompt(), widget.Normal
}

// facts are the game's own figures, such as its score, which the task may turn on.
func (s *Screen) facts() []string {
	if s.scene == nil {
		return nil
	}
	var lines []string
	for _, fact := range s.scene.Facts() {
		label := fact.Label
		if fact.Of != game.Nobody {
			label = wording.Side(s.game.ID, fact.Of)
		}
		lines = append(lines, s.ui.Say(label)+": "+s.ui.Say(fact.Value))
	}
	return lines
}

// earnedStars is zero until the exercise is solved.
func (s *Screen) earnedStars() int {
	if s.view.Phase != exercise.Over {
		return 0
	}
	return s.view.Outcome.Stars()
}
