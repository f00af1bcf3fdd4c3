package app

import (
	"path/filepath"
	"strings"

	workshopscreen "parlour/cmd/suite/internal/screen/workshop"
	"parlour/cmd/suite/internal/workbench"
	"parlour/game/workshop"
)

// ShowWorkshop shows a task with the player's program for it.
func (a *App) ShowWorkshop(task *workshop.Task) {
	a.leaveScreen() // first, so that the program on screen is kept
	if task == nil {
		task = workbench.LastTask(a.Sitting.Profile())
	}
	a.show(workshopscreen.New(a.Context, task))
}

// EditProgram puts a program in the workshop.
func (a *App) EditProgram(source string) {
	if !a.inWorkshop() {
		a.ShowWorkshop(workbench.FreeTask())
	}
	a.screen.(*workshopscreen.Screen).Replace(source)
}

func (a *App) inWorkshop() bool {
	_, isWorkshop := a.screen.(*workshopscreen.Screen)
	return isWorkshop
}

// workshopReader returns background work that reads a file if it is a program or a task, and returns what then shows
// it. For any other file the work returns nil. In the workshop, any text file is taken for a task.
func (d *drop) workshopReader(path string) func() (done func()) {
	expectsTask := d.app.inWorkshop() && strings.EqualFold(filepath.Ext(path), workbench.TaskExtension)
	finish := func(err error, show func()) func() {
		if err != nil {
			return func() { d.fail(err) }
		}
		return func() {
			d.opened++
			show()
			d.next()
		}
	}
	return func() func() {
		switch {
		case workbench.IsProgramFile(path):
			source, err := workbench.ReadToEdit(path)
			return finish(err, func() { d.app.EditProgram(source) })
		case expectsTask || workbench.IsTaskFile(path):
			task, err := workbench.ReadTask(path)
			return finish(err, func() { d.app.ShowWorkshop(task) })
		}
		return nil
	}
}
