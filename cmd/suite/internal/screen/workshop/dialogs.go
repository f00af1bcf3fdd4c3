package workshop

import (
	"slices"
	"strconv"
	"strings"

	"parlour/cmd/suite/internal/disk"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game"
	"parlour/game/workshop"
	"parlour/widget"
	"parlour/widget/paint"
)

func asMenuRow(button *widget.Button) *widget.Button {
	button.Style = widget.Quiet
	button.Left = true
	return button
}

func (s *Screen) showMenu() {
	var menu *widget.Dialog
	row := func(picture *paint.Picture, text game.MessageID, action func()) widget.Element {
		button := s.ui.Button(text, func() {
			menu.Close()
			action()
		})
		button.Icon = picture
		return asMenuRow(button)
	}
	rows := []widget.Element{
		row(icon.Folder, "workshop.open", s.openFile),
		row(icon.Save, "play.saveAs", s.saveAs),
		row(icon.Restart, "workshop.startAgain", func() { s.Replace(s.task.Starter) }),
	}
	if s.canAddToLesson() {
		rows = append(rows, row(icon.Add, "lesson.add", s.addToLesson))
	}
	menu = s.ui.OpenMenu(s.menuButton, rows...)
}

func (s *Screen) openFile() {
	filepicker.Open(s.ui, []string{workbench.Kit().Extension, workbench.TaskExtension})
}

// saveAs writes the program to a file of the player's choosing.
func (s *Screen) saveAs() {
	filepicker.SaveAs(s.ui, workbench.FileName(s.task), func(path string) {
		source := s.editor.Text()
		s.ui.Work(func() func() {
			if err := disk.Write(path, []byte(source), disk.Public); err != nil {
				return func() { s.ui.Tell("workshop.cannotSave", game.Explain(err)) }
			}
			return func() { s.ui.Notify(game.Say("file.saved").Quoting("File", path)) }
		})
	})
}

// chooseTask lists the tasks, each with the player's stars. One click opens a task.
func (s *Screen) chooseTask() {
	var dialog *widget.Dialog
	tasks := workbench.Kit().Tasks()
	rows := &taskList{}
	for i, task := range tasks {
		rows.add(s.newTaskRow(i+1, task, func() {
			dialog.Close()
			s.ui.Navigator.ShowWorkshop(task)
		}))
	}
	open := s.ui.Button("workshop.openTask", func() {
		dialog.Close()
		filepicker.Open(s.ui, []string{workbench.TaskExtension})
	})
	dialog = s.ui.Open(s.ui.Text("workshop.tasks"), rows, open)
	dialog.Width = ui.WideDialog
	rows.buttons[max(0, slices.Index(tasks, s.task))].Focus()
}

func (s *Screen) newTaskRow(number int, task *workshop.Task, onClick func()) (*widget.Button, *ui.Stars) {
	stars := &ui.Stars{Side: 18, Earned: workbench.Stars(s.ui.Sitting.Profile(), task)}
	stars.Hidden = task.Check == nil
	name := s.ui.Say(task.Title)
	if !stars.Hidden {
		name = strconv.Itoa(number) + ". " + name
	}
	return asMenuRow(widget.NewButton(name, onClick)), stars
}

// taskList sets the tasks in two columns, so that all are in view at once.
type taskList struct {
	widget.Widget
	buttons []*widget.Button
}

func (l *taskList) add(button *widget.Button, stars *ui.Stars) {
	l.buttons = append(l.buttons, button)
	row := widget.NewRow(widget.Growing(button), stars)
	row.Gap = widget.Gap / 2
	l.Add(row)
}

func (l *taskList) rowCount() int { return (len(l.buttons) + 1) / 2 }

func (l *taskList) Measure(width float64) paint.Point {
	return paint.Pt(width, float64(l.rowCount())*widget.ControlHeight)
}

func (l *taskList) Layout() {
	area := l.Bounds()
	width := (area.W - widget.Gap) / 2
	for i, row := range l.Children() {
		x := area.X + float64(i/l.rowCount())*(width+widget.Gap)
		y := area.Y + float64(i%l.rowCount())*widget.ControlHeight
		row.Base().Place(paint.R(x, y, width, widget.ControlHeight))
	}
}

func (l *taskList) HandleKey(e widget.KeyEvent) bool { return ui.FollowFocusKey(l.buttons, e) }

func (s *Screen) showHelp() {
	page := widget.NewColumn()
	addSection := func(heading, body game.MessageID) {
		page.Add(widget.NewHeading(s.ui.Text(heading), widget.BodyText))
		for paragraph := range strings.SplitSeq(strings.TrimSpace(s.ui.Text(body)), "\n") {
			page.Add(widget.NewLabel(paragraph))
		}
	}
	addSection("workshop.commands", workbench.Kit().Help)
	page.Add(&ui.Rule{})
	addSection("help.controls", "workshop.controls")
	dialog := s.ui.Open(s.ui.Text("workshop.title"), page)
	dialog.Width = ui.WideDialog
	dialog.FocusClose()
}
