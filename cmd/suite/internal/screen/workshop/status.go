package workshop

import (
	"slices"
	"strings"

	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game"
	"parlour/game/scene"
	"parlour/game/workshop"
	"parlour/widget"
	"parlour/widget/paint"
)

// The limits of what is said under the headline.
const (
	mostWarnings  = 3
	mostNoteLines = 12
)

// status says how the run has ended, offers what to do next, and asks for input.
type status struct {
	*widget.Box
	ui   *ui.Context
	task *workshop.Task

	headline, notes *widget.Label
	input           *widget.TextField
	showTrial, next *widget.Button
	hasNext         bool

	view workbench.View // as it was last shown
}

func newStatus(c *ui.Context, task *workshop.Task, do commands) *status {
	s := &status{ui: c, task: task, headline: widget.NewLabel(""), notes: widget.NewNote("")}
	s.notes.MaxLines = mostNoteLines
	s.input = widget.NewTextField(c.Text("workshop.inputHint"))
	s.input.OnSubmit = func(line string) {
		if needsInput(s.view) {
			s.input.SetText("")
			do.answer(line)
		}
	}
	s.showTrial = c.Button("workshop.showWorld", func() { do.runInTrial(s.view.Verdict.Trial) })
	s.next = c.Button("workshop.next", do.nextTask)
	s.hasNext = slices.Contains(workbench.Kit().Tasks(), task)
	s.Box = widget.NewColumn(s.headline, s.notes, s.input)
	s.Add(widget.NewFlow(paint.Left, s.showTrial, s.next))
	s.Gap = widget.Gap / 2
	return s
}

func needsInput(v workbench.View) bool {
	return v.Result != nil && v.Result.Outcome == workshop.Waiting
}

func (s *status) show(v workbench.View) {
	s.view = v
	message, tone := s.headlineOf(v)
	text := s.ui.Sentence(message)
	isNews := text != s.headline.Text
	s.headline.Text = text
	s.headline.Tone = tone
	s.notes.Text = s.notesOf(v)
	s.notes.Hidden = s.notes.Text == ""

	isJudged := v.AtEnd && v.Verdict != nil
	hasPassed := isJudged && v.Verdict.Stars > 0
	s.showTrial.Hidden = !isJudged || hasPassed
	s.next.Hidden = !hasPassed || !s.hasNext
	s.showInput(v)
	if isNews && v.AtEnd {
		s.Reveal()
		s.sound(tone, hasPassed)
	}
}

func (s *status) sound(tone widget.Tone, hasPassed bool) {
	switch {
	case hasPassed:
		s.ui.Sound(scene.WinCue)
	case tone == widget.Danger:
		s.ui.Sound(scene.RefusalCue)
	}
}

// showInput keeps the field from one question to the next, so that an answer typed ahead is not lost.
func (s *status) showInput(v workbench.View) {
	isAsking := v.AtEnd && needsInput(v)
	mayAskAgain := v.Playing && (v.Result == nil || needsInput(v))
	wasHidden := s.input.Hidden
	s.input.Hidden = !isAsking && (wasHidden || !mayAskAgain)
	if wasHidden && isAsking {
		s.input.Focus()
	}
}

// headlineOf returns the main thing to say. A limit is told of from the start, since it takes so long to play up to.
func (s *status) headlineOf(v workbench.View) (game.Message, widget.Tone) {
	switch {
	case !v.Started:
		return game.Say("workshop.ready"), widget.Muted
	case v.Result == nil:
		return game.Say("workshop.running"), widget.Muted
	case v.Result.Outcome == workshop.Limit, v.AtEnd && !v.Result.Failure.Cause.Empty():
		return placed(v.Result.Failure), widget.Danger
	case !v.AtEnd && v.Playing:
		return game.Say("workshop.running"), widget.Muted
	case !v.AtEnd:
		return game.Say("workshop.paused").WithNumber("Line", v.Line), widget.Muted
	case needsInput(v):
		return game.Say("workshop.waiting"), widget.Normal
	case s.task.Check == nil:
		return game.Say("workshop.finished"), widget.Normal
	case v.Verdict == nil:
		return game.Say("workshop.checking"), widget.Muted
	case v.Verdict.Stars > 0:
		return game.Say("workshop.passed"), widget.Accent
	}
	cause := placed(v.Verdict.Result.Failure)
	if cause.Empty() {
		cause = game.Say("workshop.needsInput")
	}
	failed := game.Say("workshop.failedElsewhere").WithNumber("Number", v.Verdict.Trial+1)
	return failed.WithMessage("Cause", cause), widget.Danger
}

// notesOf returns what else there is to say at the end: a question, the figures behind the stars, or warnings.
func (s *status) notesOf(v workbench.View) string {
	if v.AtEnd && needsInput(v) {
		return strings.TrimSpace(v.Output[strings.LastIndex(v.Output, "\n")+1:]) // the question
	}
	var notes []string
	if v.AtEnd && v.Verdict != nil && v.Verdict.Stars > 0 {
		notes = s.addFigure(notes, "workshop.lines", v.Verdict.Lines, s.task.FewLines)
		notes = s.addFigure(notes, "workshop.steps", v.Verdict.Steps, s.task.FewSteps)
	}
	if v.AtEnd || v.Result != nil && v.Result.Outcome == workshop.Limit {
		warnings := v.Result.Warnings
		for _, warning := range warnings[:min(mostWarnings, len(warnings))] {
			warning.Cause = game.Say("workshop.warning").WithMessage("Cause", warning.Cause)
			notes = append(notes, s.ui.Sentence(placed(warning)))
		}
	}
	return strings.Join(notes, "\n")
}

func (s *status) addFigure(notes []string, id game.MessageID, figure, few int) []string {
	if few == 0 {
		return notes
	}
	return append(notes, s.ui.Sentence(game.Say(id).WithNumber("Figure", figure).WithNumber("Few", few)))
}

// placed puts a remark's line and column before it, if it has them.
func placed(remark workshop.Remark) game.Message {
	if remark.Line == 0 {
		return remark.Cause
	}
	message := game.Say("python.fault").WithNumber("Line", remark.Line).WithNumber("Column", remark.Column)
	return message.WithMessage("Cause", remark.Cause)
}
