// Package checklist is the screen that shows a pupil the tasks of a lesson, and from which they hand in.
package checklist

import (
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/widget"
)

// Screen shows one lesson.
type Screen struct {
	*ui.Page
	ui       *ui.Context
	homework *sitting.Homework
	rows     []*taskRow
	handIn   *widget.Button
}

// New returns the checklist of a lesson.
func New(c *ui.Context, homework *sitting.Homework) *Screen {
	s := &Screen{ui: c, homework: homework}
	sheet := homework.Sheet()
	list := widget.NewColumn()
	list.OneStop = true
	for i := range sheet.Work {
		row := newTaskRow(c, sheet, i, func() { c.OpenAssignment(homework.Assignment(i)) })
		s.rows = append(s.rows, row)
		list.Add(row)
	}

	s.handIn = c.Button("lesson.handIn", s.askWhoHandsIn)
	s.handIn.Icon = icon.Save
	if sheet.Done() == len(sheet.Work) {
		s.handIn.Style = widget.Primary
	}
	bar := &ui.ProgressBar{Done: float64(sheet.Done()) / float64(len(sheet.Work))}
	progress := widget.Growing(ui.Labelled(s.progressText(), bar))
	footer := widget.NewRow(progress, s.handIn)
	footer.Gap = 2 * widget.Gap

	guestNote := c.Note("lesson.asGuest")
	guestNote.Hidden = !c.Sitting.Player().Guest() || len(c.Sitting.Store.Players()) == 1
	body := widget.NewColumn(guestNote, widget.Growing(widget.NewScroll(list)), footer)
	s.Page = c.NewPage(c.Navigator.ShowLauncher, s.showHelp, newCentred(body))
	s.Heading.Text = sheet.Lesson.Title
	return s
}

func (s *Screen) progressText() string {
	progress := s.ui.Say(s.homework.Sheet().Progress())
	if s.Lesson().HelpOff {
		return wording.Listed(progress, s.ui.Text("lesson.helpOff"))
	}
	return progress
}

// Lesson is the one that is shown.
func (s *Screen) Lesson() lesson.Lesson { return s.homework.Lesson() }

func (s *Screen) showHelp() { s.ui.Tell("lesson.word", game.Say("lesson.checklistHelp")) }

// Title is the lesson's.
func (s *Screen) Title() string { return s.ui.WindowTitle(s.Lesson().Title) }

// Enter gives the focus to the first task that is not done, or else to Hand in.
func (s *Screen) Enter() {
	task, isLeft := s.homework.Sheet().NextOpen(0)
	if isLeft {
		s.rows[task].Focus()
	} else {
		s.handIn.Focus()
	}
}

// Leave has nothing to stop.
func (*Screen) Leave() {}

// Busy is never so.
func (*Screen) Busy() bool { return false }

// Rebuild shows the same lesson in a new screen.
func (s *Screen) Rebuild() { s.ui.Navigator.ShowChecklist(s.homework) }

// HandleKey moves among the tasks.
func (s *Screen) HandleKey(e widget.KeyEvent) bool {
	return ui.FollowFocusKey(s.rows, e) || s.Page.HandleKey(e)
}
