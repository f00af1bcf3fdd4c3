package workbench

import (
	"parlour/cmd/suite/internal/store"
	"parlour/game/workshop"
)

// nameOf is the name under which a player's program for a task is kept.
func nameOf(task *workshop.Task) string { return string(Game().ID) + "-" + task.ID + Kit().Extension }

// LastTask returns the built-in task that a player had open last, or else the first.
func LastTask(profile *store.Profile) *workshop.Task {
	for _, task := range Kit().Tasks() {
		if nameOf(task) == profile.LastProgram() {
			return task
		}
	}
	return Kit().Tasks()[0]
}

// Stars is the most that a player has earned in a task.
func Stars(profile *store.Profile, task *workshop.Task) int {
	return profile.ProgramStars(nameOf(task))
}

// Draft is a player's program for one task, as it is kept.
type Draft struct {
	profile *store.Profile
	task    *workshop.Task
	kept    string // what this draft last read or wrote; empty stands for the task's starter
}

// OpenDraft returns a player's program for a task, and notes that it is the one to come back to.
func OpenDraft(profile *store.Profile, task *workshop.Task) *Draft {
	profile.SetLastProgram(nameOf(task))
	return &Draft{profile: profile, task: task, kept: profile.Program(nameOf(task))}
}

// Source is the program's text.
func (d *Draft) Source() string {
	if d.kept == "" {
		return d.task.Starter
	}
	return d.kept
}

// Keep stores the program after an edit.
func (d *Draft) Keep(source string) { d.write(d.kept, source) }

// Replace stores another program altogether. The one that was there is set aside in a file.
func (d *Draft) Replace(source string) { d.write("", source) }

func (d *Draft) write(former, source string) {
	if source == d.task.Starter {
		source = ""
	}
	if source != d.kept {
		d.profile.SetProgram(nameOf(d.task), former, source)
		d.kept = source
	}
}

// Stars is the most that the player has earned in the task.
func (d *Draft) Stars() int { return Stars(d.profile, d.task) }

// Earn keeps the stars of a verdict, if they are the most yet.
func (d *Draft) Earn(verdict workshop.Verdict) {
	d.profile.AddProgramStars(nameOf(d.task), verdict.Stars)
}
