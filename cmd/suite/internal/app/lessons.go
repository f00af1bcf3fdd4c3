package app

import (
	"os"
	"slices"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/screen/checklist"
	"parlour/cmd/suite/internal/screen/lessons"
	"parlour/cmd/suite/internal/screen/resulttable"
	"parlour/cmd/suite/internal/screen/workshop"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui"
	"parlour/game"
)

// ShowLessons lists the player's lessons.
func (a *App) ShowLessons() { lessons.Show(a.Context) }

// ShowChecklist shows a lesson's tasks.
func (a *App) ShowChecklist(homework *sitting.Homework) {
	a.leaveScreen() // first, so that the list knows of the task that is left
	a.show(checklist.New(a.Context, homework))
}

// ShowLessonBuilder shows the lesson that the player is building.
func (a *App) ShowLessonBuilder(added ...lesson.Task) { lessons.Build(a.Context, added) }

// AddGameToLesson adds a game's start to that lesson.
func (a *App) AddGameToLesson(play *game.Playthrough, goal int) {
	lessons.AddGame(a.Context, play, goal)
}

// ShowProgram shows a program of a lesson in the workshop.
func (a *App) ShowProgram(program ui.LessonProgram) {
	a.leaveScreen() // first, so that the program on screen is kept
	a.show(workshop.NewInLesson(a.Context, program))
}

// ShowResults shows a table of pupils against tasks.
func (a *App) ShowResults(shown *ui.Results) { a.show(resulttable.New(a.Context, shown)) }

// OpenFiles opens what was dropped or chosen: results, lessons, saved games, levels or word lists.
func (a *App) OpenFiles(paths ...string) {
	if a.OfferDrop(paths) {
		return
	}
	a.Work(func() func() {
		if slices.ContainsFunc(paths, holdsResults) {
			return func() { a.ShowResults(ui.ResultsIn(paths...)) }
		}
		return func() { a.openOneByOne(paths) }
	})
}

// holdsResults reports whether a path is a results file, or a folder, which can be opened as nothing else.
func holdsResults(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || results.IsFile(path))
}

// readLesson does the slow part of opening a lesson, and returns the rest.
func (d *drop) readLesson(path string) func() {
	homework, err := d.app.Sitting.OpenLessonFile(path)
	if err != nil {
		return func() { d.fail(err) }
	}
	return func() {
		d.opened++
		d.app.ShowChecklist(homework)
		d.next()
	}
}

// keepLessonOpen shows a new player the lesson that was on screen, since a class may share a computer.
func (a *App) keepLessonOpen(before ui.Screen) {
	list, wasLesson := before.(*checklist.Screen)
	if !wasLesson {
		return
	}
	set := list.Lesson()
	a.Work(func() func() {
		homework, err := a.Sitting.OpenLesson(set)
		if err != nil {
			return func() { a.Tell("file.cannotOpen", game.Explain(err)) }
		}
		return func() { a.ShowChecklist(homework) }
	})
}
