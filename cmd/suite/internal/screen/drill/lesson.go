package drill

import (
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/widget"
)

// newMenuButton returns the top bar's menu, from which a teacher adds the drill to a lesson.
func (s *Screen) newMenuButton() *widget.Button {
	button := s.ui.IconButton(icon.Menu, "menu.title", nil)
	button.Hidden = s.ui.IsYoung() || s.practice.Assignment != nil
	button.OnClick = func() {
		drill := s.view.Exercise
		if drill.Level == 0 { // it is a mistake of the player's own, or is not yet made
			s.ui.OpenLessonMenu(button, nil)
			return
		}
		task := lesson.Task{Kind: lesson.Drill, Opening: drill.Play.Opening, Level: drill.Level, Seed: drill.Seed}
		s.ui.OpenLessonMenu(button, &task)
	}
	return button
}

// assignmentAction is what the footer's button does after a drill in a lesson.
func (s *Screen) assignmentAction() action {
	return action{label: ui.NextLabel(s.practice.Assignment), picture: icon.Next, do: s.practice.Next}
}
