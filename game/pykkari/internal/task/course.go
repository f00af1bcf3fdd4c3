package task

import (
	"slices"
	"sync"

	"parlour/game"
	"parlour/levels"
)

// courseTexts lists the built-in tasks, easiest first. Their worlds are in the files of package levels, and their
// words in the message catalog.
var courseTexts = []struct {
	id               string
	title, statement game.MessageID
}{
	{"wall", "course.wall.title", "course.wall.statement"},
	{"back", "course.back.title", "course.back.statement"},
	{"left", "course.left.title", "course.left.statement"},
	{"line", "course.line.title", "course.line.statement"},
	{"home", "course.home.title", "course.home.statement"},
	{"box", "course.box.title", "course.box.statement"},
	{"cone", "course.cone.title", "course.cone.statement"},
	{"pile", "course.pile.title", "course.pile.statement"},
	{"border", "course.border.title", "course.border.statement"},
	{"corners", "course.corners.title", "course.corners.statement"},
	{"stripes", "course.stripes.title", "course.stripes.statement"},
	{"chessboard", "course.chessboard.title", "course.chessboard.statement"},
	{"detour", "course.detour.title", "course.detour.statement"},
	{"middle", "course.middle.title", "course.middle.statement"},
	{"centre", "course.centre.title", "course.centre.statement"},
}

// Course returns the built-in tasks, easiest first.
func Course() []*Task { return slices.Clone(course()) }

// Find returns the task of the course with that id, or nil.
func Find(id string) *Task {
	for _, task := range course() {
		if task.ID == id {
			return task
		}
	}
	return nil
}

var course = sync.OnceValue(func() []*Task {
	var tasks []*Task
	for _, texts := range courseTexts {
		task, err := Parse(levels.RobotTask(texts.id))
		if err != nil {
			panic(texts.id + ": " + err.Error()) // the file is compiled in
		}
		task.ID = texts.id
		task.Title = game.Say(texts.title)
		task.Statement = game.Say(texts.statement)
		tasks = append(tasks, task)
	}
	return tasks
})
