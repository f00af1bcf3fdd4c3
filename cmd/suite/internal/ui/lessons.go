package ui

import (
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/sitting"
	"parlour/cmd/suite/internal/ui/icon"
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
	"parlour/game/workshop"
	"parlour/widget"
)

// Classroom are the places that have to do with lessons.
type Classroom interface {
	// ShowLessons lists the lessons that the player has opened, and leads to all that a teacher does.
	ShowLessons()
	// ShowChecklist shows a lesson's tasks.
	ShowChecklist(homework *sitting.Homework)
	// ShowLessonBuilder shows the lesson that the player is building, after adding any tasks to it.
	ShowLessonBuilder(added ...lesson.Task)
	// AddGameToLesson adds a game's start to that lesson or, if the player prefers, its whole word list.
	// A goal above zero is the score that the game is being played for.
	AddGameToLesson(play *game.Playthrough, goal int)
	// ShowProgram shows a program of a lesson in the workshop.
	ShowProgram(program LessonProgram)
	// ShowResults shows a table of pupils against tasks.
	ShowResults(shown *Results)
}

// LessonProgram is a program for a task of a lesson: a pupil's at work, or one that a teacher looks at.
type LessonProgram struct {
	// Task is what it is written for.
	Task *workshop.Task
	// Heading stands before the task's title.
	Heading game.Message
	// Back leaves the workshop.
	Back func()
	// Assignment holds a pupil's program. If it is nil, Source is shown, and no change to it is kept.
	Assignment *sitting.Assignment
	Source     string
}

// Results is a teacher's look at some results. It lasts while they visit a pupil's game.
type Results struct {
	// Find lists the files. It may be slow, and runs on another goroutine.
	Find func() ([]results.Source, error)
	// Report is nil until they have been replayed.
	Report *results.Report
	// Table, Row and Task are where the cursor is.
	Table, Row, Task int
}

// ResultsIn returns the results in some files and folders.
func ResultsIn(paths ...string) *Results {
	return &Results{Find: func() ([]results.Source, error) { return results.Files(paths) }}
}

// OpenAssignment shows one task of a lesson.
func (c *Context) OpenAssignment(a *sitting.Assignment) {
	task := a.Task()
	back := func() { c.Navigator.ShowChecklist(a.Homework) }
	switch task.Kind {
	case lesson.Robot:
		c.Navigator.ShowProgram(LessonProgram{Task: task.Robot, Heading: a.Heading(), Back: back, Assignment: a})
	case lesson.Game:
		c.OpenGame(a.Begin(), c.CannotStart)
	case lesson.Drill:
		c.Navigator.ShowDrill(DrillTask{
			Code:       task.Opening.Code,
			Level:      task.Level,
			Seed:       task.Seed,
			Heading:    c.AssignmentHeading(a),
			Next:       func() { c.OpenNextAssignment(a) },
			Back:       back,
			Assignment: a,
		})
	}
}

// OpenNextAssignment goes on to the next task that is not done or, after the last, to the checklist.
func (c *Context) OpenNextAssignment(a *sitting.Assignment) {
	next, follows := a.Next()
	if follows {
		c.OpenAssignment(next)
	} else {
		c.Navigator.ShowChecklist(a.Homework)
	}
}

// AssignmentHeading names a task's game, and its place in the lesson.
func (c *Context) AssignmentHeading(a *sitting.Assignment) game.Message {
	return wording.Labelled(a.Heading(), game.Verbatim(a.Task().Subject(c.Words())))
}

// NextLabel is the text of a button that calls OpenNextAssignment.
func NextLabel(a *sitting.Assignment) game.MessageID {
	if _, follows := a.Next(); follows {
		return "lesson.next"
	}
	return "lesson.toChecklist"
}

// OpenLessonMenu is the menu of a screen that has nothing else in one. With no task there is none to add.
func (c *Context) OpenLessonMenu(anchor *widget.Button, task *lesson.Task) {
	add := c.Button("lesson.add", nil)
	add.Icon = icon.Add
	add.Disabled = task == nil
	all := c.Button("lesson.lessons", nil)
	all.Icon = icon.Done
	for _, row := range []*widget.Button{add, all} {
		row.Style = widget.Quiet
		row.Left = true
	}
	menu := c.OpenMenu(anchor, add, all)
	add.OnClick = AfterClosing(menu, func() { c.Navigator.ShowLessonBuilder(*task) })
	all.OnClick = AfterClosing(menu, c.Navigator.ShowLessons)
}
