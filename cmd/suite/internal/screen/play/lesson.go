package play

import (
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
)

// showAssignment dresses the screen for a task of a lesson, whose options are not the pupil's to change.
func (s *Screen) showAssignment() {
	assignment := s.open.Assignment
	if assignment == nil {
		return
	}
	s.SetHeading(s.ui.Say(s.ui.AssignmentHeading(assignment)))
	s.form.Hidden = true
	s.form.button.Hidden = true
	s.toLadder.Hidden = true
}

// introduceAssignment tells a task's goal, if it has one.
func (s *Screen) introduceAssignment() {
	assignment := s.open.Assignment
	if assignment != nil && assignment.Task().Goal > 0 && s.view.Untouched {
		s.status.introduce(game.Say("ladder.goal").WithNumber("Number", assignment.Task().Goal))
	}
}

// lessonItems are the rows of the menu that lead to lessons.
func (s *Screen) lessonItems() []menuItem {
	add := func() { s.ui.Navigator.AddGameToLesson(s.view.Play, s.open.Errand.Rung.Goal) }
	return []menuItem{
		{icon: icon.Add, text: "lesson.add", action: add},
		{icon: icon.Done, text: "lesson.lessons", action: s.ui.Navigator.ShowLessons},
	}
}

func (s *Screen) openNextAssignment() { s.ui.OpenNextAssignment(s.open.Assignment) }
