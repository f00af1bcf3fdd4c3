// Package lessons is the dialogs in which a lesson is chosen or built.
package lessons

import (
	"path/filepath"

	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/cmd/suite/internal/ui/filepicker"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// mostRows is the height of the list of lessons, past which it scrolls.
const mostRows = 5

// Show lists the lessons that the player has opened, above the things that a teacher does.
func Show(c *ui.Context) {
	c.Work(func() func() {
		opened := c.Sitting.Lessons()
		return func() { show(c, opened) }
	})
}

func show(c *ui.Context, opened []*sitting.Homework) {
	list := widget.NewList(len(opened), func(i int) widget.Row {
		sheet := opened[i].Sheet()
		return widget.Row{Icon: icon.List, Text: sheet.Lesson.Title, Detail: c.Say(sheet.Progress())}
	})
	list.Rows = min(len(opened), mostRows)
	list.OnActivate = func(i int) { c.Navigator.ShowChecklist(opened[i]) }
	open := c.PrimaryButton("picker.open", func() { list.OnActivate(list.Selected()) })
	remove := c.Button("recent.remove", nil)
	none := c.Note("lesson.none")
	none.Hidden = len(opened) > 0
	for _, part := range []widget.Element{list, open, remove} {
		part.Base().Hidden = len(opened) == 0
	}

	var dialog *widget.Dialog
	action := func(picture *paint.Picture, text game.MessageID, do func()) widget.Element {
		button := c.Button(text, func() {
			dialog.Close()
			do()
		})
		button.Icon = picture
		button.Style = widget.Quiet
		button.Left = true
		return button
	}
	forTeachers := ui.Labelled(c.Text("lesson.forTeachers"),
		action(icon.Add, "lesson.build", func() { c.Navigator.ShowLessonBuilder() }),
		action(icon.Folder, "results.fromFolder", func() { chooseFolder(c) }),
		action(icon.Records, "results.fromPlayers", func() { showEveryonesResults(c) }),
	)
	forTeachers.Hidden = c.IsYoung()
	fromFile := action(icon.File, "lesson.openFile", func() { filepicker.OpenAny(c) })
	dialog = c.Open(c.Text("lesson.lessons"), widget.NewColumn(none, list, fromFile, forTeachers), open, remove)
	dialog.Width = ui.WideDialog
	remove.OnClick = func() { askToRemove(c, opened[list.Selected()]) }
}

func askToRemove(c *ui.Context, homework *sitting.Homework) {
	c.Confirm("recent.remove", game.Say("lesson.removeSure").With("Title", homework.Lesson().Title), func() {
		c.Navigator.ShowLauncher() // first, since one of its tasks may be open
		if err := homework.Remove(); err != nil {
			c.Tell("recent.remove", game.Explain(err))
			return
		}
		c.Navigator.Rebuild()
		Show(c)
	})
}

// chooseFolder asks for one results file, and shows all that lie beside it.
func chooseFolder(c *ui.Context) {
	filepicker.Choose(c, []string{results.Extension}, func(path string) {
		c.Navigator.ShowResults(ui.ResultsIn(filepath.Dir(path)))
	})
}

func showEveryonesResults(c *ui.Context) {
	find := func() ([]results.Source, error) { return c.Sitting.EveryonesResults(), nil }
	c.Navigator.ShowResults(&ui.Results{Find: find})
}
