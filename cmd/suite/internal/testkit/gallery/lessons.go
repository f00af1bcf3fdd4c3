package gallery

import (
	"os"
	"path/filepath"
	"strings"

	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/classroom"
	"parlour/cmd/suite/internal/testkit/driver"
	"parlour/game"
	"parlour/widget"
)

const sampleLesson = `Lesson: Towers and words
help off
hanoi discs=3
hangman word=otter
slide size=3
queens size=5
hangman word=badger
river
`

func parsed(text string) lesson.Lesson { return classroom.Must(lesson.Parse(text)) }

// openLesson shows a checklist whose first task is won and whose second is begun.
func openLesson(d *driver.Driver) {
	homework := classroom.Must(d.App.Sitting.OpenLesson(parsed(sampleLesson + "hunt\ndrill 1 7 breakthrough\n")))
	for task, moves := range []string{"12 13 23 12 31 32 12", "e"} {
		open := classroom.Must(homework.Assignment(task).Begin().Now())
		for move := range strings.FieldsSeq(moves) {
			must(open.Submit(game.Move(move)))
		}
	}
	d.App.ShowChecklist(homework)
}

func openRobotTask(d *driver.Driver) {
	homework := classroom.Must(d.App.Sitting.OpenLesson(parsed("Lesson: Robots\nrobot detour\nrobot wall")))
	d.App.OpenAssignment(homework.Assignment(0))
}

func buildLesson(d *driver.Driver) { d.App.ShowLessonBuilder(parsed(sampleLesson).Tasks...) }

func dropResults(d *driver.Driver) {
	folder := classroom.Must(os.MkdirTemp("", "results"))
	defer func() { must(os.RemoveAll(folder)) }()
	classroom.HandIn(folder, parsed(sampleLesson), 24)
	must(os.WriteFile(filepath.Join(folder, "Eva.results"), nil, 0o600))
	d.App.OpenFiles(folder)
	d.Settle()
}

func wholeSchool(d *driver.Driver) {
	var pupils []store.Player
	for i, name := range classroom.Names(200) {
		pupils = append(pupils, store.Player{Name: name, Picture: i})
	}
	d.Store().AddPlayers(pupils)
}

func pasteNames(d *driver.Driver) {
	d.Write(strings.Join(append(classroom.Names(12), "Mari Tamm"), "\n"))
	d.Press('v', widget.Control)
}

func lessonScreens() []Screen {
	players := click("players.switch")
	launcher := func(d *driver.Driver) { d.App.ShowLauncher() }
	return []Screen{
		screen("checklist", openLesson),
		screen("lesson-task", openLesson, keys(widget.KeyEnter)),
		screen("lesson-program", openRobotTask),
		screen("hand-in", openLesson, click("lesson.handIn")),
		screen("lessons", openLesson, launcher, click("lesson.lessons")),
		screen("lesson-builder", buildLesson),
		screen("results", dropResults),
		screen("results-export", dropResults, click("results.export")),
		screen("add-class", players, pasteNames),
		screen("players-class", wholeSchool, players),
	}
}
