package workshop

import (
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/wording"
	"parlour/game/workshop"
)

// draft is where the program on screen is kept: among the player's own, or with a lesson.
type draft interface {
	Source() string
	Keep(source string)
	Replace(source string)
	Earn(verdict workshop.Verdict)
	Stars() int
}

// NewInLesson returns the screen for a program of a lesson.
func NewInLesson(c *ui.Context, program ui.LessonProgram) *Screen {
	kept := &lessonDraft{program: program}
	s := newScreen(c, program.Task, kept, &program)
	s.playback.OnJudged = kept.noteRun
	s.tasks.Hidden = true
	s.stars.Hidden = program.Assignment == nil // a teacher has them in the table
	s.status.hasNext = program.Assignment != nil
	if s.status.hasNext {
		s.status.next.Text = c.Text(ui.NextLabel(program.Assignment))
		s.status.next.OnClick = func() { c.OpenNextAssignment(program.Assignment) }
	}
	return s
}

// heading is the task's title, after its place in the lesson or its pupil's name.
func (s *Screen) heading() string {
	switch {
	case s.lesson == nil:
		return s.ui.Say(s.task.Title)
	case s.task.Title.Empty():
		return s.ui.Say(s.lesson.Heading)
	}
	return s.ui.Say(wording.Labelled(s.lesson.Heading, s.task.Title))
}

func (s *Screen) canAddToLesson() bool {
	return s.lesson == nil && s.task.Check != nil && !s.ui.IsYoung()
}

func (s *Screen) addToLesson() {
	s.ui.Navigator.ShowLessonBuilder(lesson.Task{Kind: lesson.Robot, Robot: s.task})
}

// lessonDraft keeps a pupil's program in their homework. Of a teacher's look at one it keeps nothing.
type lessonDraft struct {
	program ui.LessonProgram
	stars   int // the most since the screen opened
}

func (d *lessonDraft) Source() string {
	if d.program.Assignment == nil {
		return d.program.Source
	}
	return d.program.Assignment.Program()
}

func (d *lessonDraft) Keep(source string) {
	d.note(workshop.Program{Source: source}, results.Unfinished)
}

func (d *lessonDraft) Replace(source string) {
	if d.program.Assignment != nil {
		d.program.Assignment.ReplaceProgram(source)
	}
}

func (d *lessonDraft) Earn(verdict workshop.Verdict) { d.stars = max(d.stars, verdict.Stars) }

func (d *lessonDraft) Stars() int { return d.stars }

func (d *lessonDraft) noteRun(program workshop.Program, passed bool) {
	if passed {
		d.note(program, results.Won)
	} else {
		d.note(program, results.Lost)
	}
}

func (d *lessonDraft) note(program workshop.Program, outcome results.Outcome) {
	if d.program.Assignment != nil {
		d.program.Assignment.NoteProgram(program, outcome)
	}
}
