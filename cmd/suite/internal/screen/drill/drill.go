// Package drill is the screen on which the player looks for a move: in a drill, or in place of their own mistake.
package drill

import (
	"context"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// Screen shows a series of exercises, one at a time.
type Screen struct {
	*ui.GameFrame
	ui       *ui.Context
	game     *scene.Game
	practice ui.Practice
	endless  *exercise.Endless // the series, if it is that kind

	making  background.Job
	attempt *exercise.Attempt // or nil, until the exercise is made
	view    exercise.View     // of the attempt, as it was last shown
	refusal game.Message      // of the last move, or of the exercise itself

	task     *widget.Label
	board    *widget.Widget // holds the scene
	scene    scene.Scene    // or nil, with the attempt
	confetti *ui.Confetti
	footer   *footer
	panel    *panel
}

// New returns the screen for a series of exercises.
func New(c *ui.Context, practice ui.Practice) *Screen {
	s := &Screen{ui: c, game: catalog.MustFind(practice.Game), practice: practice, confetti: &ui.Confetti{}}
	s.task = widget.NewHeading("", widget.BodyText)
	s.task.Align = paint.Center
	s.board = widget.Growing(&widget.Widget{})
	s.footer = newFooter(c)
	s.endless, _ = practice.Series.(*exercise.Endless)
	s.panel = newPanel(c, s.endless, panelActions{hint: s.askHint, answer: s.showAnswer, levelPicked: s.makeExercise})
	s.panel.hint.Hidden = practice.Assignment.HelpOff()
	s.panel.answer.Hidden = practice.Assignment.HelpOff()
	s.GameFrame = c.NewGameFrame(ui.FrameParts{
		Title:  c.Say(practice.Heading),
		Back:   practice.Back,
		Help:   func() { c.Navigator.ShowHelp(ui.HelpTopic{Game: s.game}) },
		Menu:   s.newMenuButton(),
		Board:  widget.NewColumn(s.task, s.board),
		Footer: s.footer,
		Side:   widget.NewScroll(s.panel),
	})
	return s
}

// Title is the heading.
func (s *Screen) Title() string { return s.ui.WindowTitle(s.ui.Say(s.practice.Heading)) }

// Enter goes on with the attempt that was begun, or has the first exercise made.
func (s *Screen) Enter() {
	if s.practice.Begun != nil {
		s.putOnBoard(s.practice.Begun)
	} else {
		s.makeExercise()
	}
}

// Leave stops all thinking.
func (s *Screen) Leave() {
	s.making.Drop()
	if s.attempt != nil {
		s.attempt.Stop()
	}
}

// Rebuild shows the same attempt in a new screen.
func (s *Screen) Rebuild() {
	s.practice.Begun = s.attempt
	s.ui.Navigator.ShowPractice(s.practice)
}

// Busy reports whether an exercise is being made, or a move judged.
func (s *Screen) Busy() bool { return s.making.Running() || s.attempt != nil && s.attempt.Busy() }

// makeExercise clears the board, and has the series' current exercise made in the background.
func (s *Screen) makeExercise() {
	s.Leave()
	s.attempt = nil
	s.scene = nil
	s.view = exercise.View{}
	s.refusal = game.Message{}
	s.board.SetChildren()

	maker := s.practice.Series.Current()
	thinkingTime := s.ui.Sitting.ThinkingTime
	s.making.Start(s.ui.Root, func(ctx context.Context) func() {
		attempt, err := exercise.Prepare(ctx, ui.Loop{Root: s.ui.Root}, maker, thinkingTime)
		if err != nil {
			return func() { s.refusal = game.Explain(err) }
		}
		return func() { s.putOnBoard(attempt) }
	})
}

// putOnBoard starts an attempt, with a scene of its own.
func (s *Screen) putOnBoard(attempt *exercise.Attempt) {
	s.attempt = attempt
	s.scene = s.game.NewScene(scene.Host{
		Say:    s.ui.Say,
		Play:   s.submit,
		Refuse: s.refuse,
		Undo:   attempt.TryAgain,
		Quit:   s.ui.Navigator.Quit,
		Sound:  s.ui.Sound,
		Switch: func(text game.MessageID) *widget.Toggle { return s.ui.KeptSwitch(text, s.focusBoard) },
	})
	s.board.SetChildren(s.scene, s.confetti)
	s.view = attempt.View()
	attempt.HelpOff = s.practice.Assignment.HelpOff()
	attempt.OnChange = s.show
	attempt.OnOutcome = s.practice.Series.Record
	attempt.Settling = s.scene.Remaining
	attempt.Start()
	if !s.panel.isPickingLevel() {
		s.focusNextStep()
	}
}

// show brings the board up to date with the attempt.
func (s *Screen) show(moved bool) {
	before := s.view
	s.view = s.attempt.View()
	s.refusal = game.Message{}
	if s.practice.Assignment != nil {
		s.practice.Assignment.NoteDrill(s.view, moved)
	}

	position := ui.ViewOf(s.view.Play)
	position.Animate = s.view.Play != before.Play
	position.Turned = s.game.Turns && s.view.Exercise.Player() == game.Second
	position.Hint = s.view.Hint
	position.Reason = new(s.view.Reason)
	position.Locked = s.view.Locked
	s.scene.Show(position)
	s.showWords()

	entered := func(phase exercise.Phase) bool { return s.view.Phase == phase && before.Phase != phase }
	switch {
	case moved:
		s.ui.Sound(s.scene.Cue())
	case entered(exercise.Refuted):
		s.ui.Sound(scene.RefusalCue)
		s.focusNextStep()
	case entered(exercise.Over) && !s.view.Outcome.Shown:
		s.ui.Sound(scene.WinCue)
		s.confetti.Throw()
		s.focusNextStep()
	}
}

// showWords fills all that is round the board.
func (s *Screen) showWords() {
	s.task.Text = s.taskText()
	status, tone := s.status()
	s.footer.show(s.ui.Sentence(status), tone, s.earnedStars(), s.mainAction())
	facts := s.facts()
	s.panel.show(s.view.CanHelp, facts)
	s.panel.hint.Text = s.ui.Text("coach.hint")
	if s.view.Phase == exercise.Asking && s.view.CanHelp && s.view.Hint == "" && !s.view.Reason.Text.Empty() {
		s.panel.hint.Text = s.ui.Text("coach.whichMove")
	}
	s.SetSummary(facts)
}

// Refresh keeps the words true, since the prompt changes as a piece is picked, and the focus somewhere.
func (s *Screen) Refresh() {
	s.showWords()
	focused := s.ui.Root.FocusedElement()
	if focused == nil {
		s.focusNextStep()
	}
}
