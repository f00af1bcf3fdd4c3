package sitting

import (
	"parlour/cmd/suite/internal/results"
	"parlour/game/workshop"
)

// Program is the pupil's latest for a task that is a program to write, or else the one to begin with.
func (a *Assignment) Program() string {
	latest, isBegun := a.work().Latest()
	if !isBegun {
		return a.Task().Robot.Starter
	}
	return latest.Text
}

// NoteProgram is told of each edit, as Unfinished, and of how each run has ended.
// A program that has been run stays as it was, so the next edit begins another try.
func (a *Assignment) NoteProgram(program workshop.Program, outcome results.Outcome) {
	latest, _ := a.work().Latest()
	a.noteProgram(results.TryOfProgram(program, outcome), latest.Claimed == results.Unfinished)
}

// ReplaceProgram begins another try with another program altogether.
func (a *Assignment) ReplaceProgram(source string) {
	a.noteProgram(results.TryOfProgram(workshop.Program{Source: source}, results.Unfinished), false)
}

func (a *Assignment) noteProgram(try results.Try, mayOverwrite bool) {
	latest, isBegun := a.work().Latest()
	isSame := try.Text == a.Program()
	if isSame && (try.Claimed == results.Unfinished || isBegun && !try.Claimed.Beats(latest.Claimed)) {
		return
	}
	a.goesOn = isBegun && (isSame || mayOverwrite)
	a.note(try)
}
