// Package task holds the programming tasks for the robot: their file format, the built-in course, and the checker
// that tries a program in every world of a task and gives its stars.
package task

import (
	"parlour/game"
	"parlour/game/pykkari/internal/robot"
	"parlour/game/pykkari/internal/run"
)

// Task is a statement and the worlds in which a program must do what it says. Nothing in it may be changed.
type Task struct {
	// ID names a task of the course. It is empty for a teacher's own.
	ID               string
	Title, Statement game.Message
	// Worlds has at least one that is not Unseen.
	Worlds []World
	// Forbidden names the commands that a program may not call.
	Forbidden []string
	// Defined names the functions that a program must define.
	Defined []string
	// FacingCounts tells whether the robot must also face as it does in a goal.
	FacingCounts bool
	// FewLines and FewSteps are the most that earn a star each. With 0, any program that passes earns it.
	FewLines, FewSteps int
}

// World is a start, and the goal that must be reached from it.
type World struct {
	Start, Goal *robot.World
	// GoalHasRobot is false if the robot may end anywhere. Then the goal's Robot means nothing, and is not drawn.
	GoalHasRobot bool
	// Unseen marks a world that the pupil is shown only if the program fails in it.
	Unseen bool
}

// Options returns what a program is run with in one of the task's worlds.
func (t *Task) Options(world int, input *run.Input) run.Options {
	return run.Options{World: t.Worlds[world].Start, Forbidden: t.Forbidden, Input: input, Seed: uint64(world)}
}
