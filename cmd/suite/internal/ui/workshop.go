package ui

import "parlour/game/workshop"

// Workshops are the ways into the workshop, where players write programs.
type Workshops interface {
	// ShowWorkshop shows a task with the player's program for it. With nil it shows the task that was open last.
	ShowWorkshop(task *workshop.Task)
	// EditProgram puts a program in the workshop: in the task on screen, or else in the one with no goal.
	EditProgram(source string)
}
