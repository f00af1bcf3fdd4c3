// Package workshop is the contract between a game that players write programs for, and the program round it.
//
// The game knows the language, the worlds and the tasks. The program round it has the editor, the files and the
// clock. Every function here is safe for concurrent use, and changes nothing that it is given.
package workshop

import (
	"context"
	"io"
	"time"

	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// Kit is what a game brings to the workshop.
type Kit struct {
	// Extension ends the name of a program's file, as in ".py".
	Extension string
	// MostBytes is the size of the longest program.
	MostBytes int
	// Highlight colours a program.
	Highlight widget.Highlighter
	// Help explains the commands, a paragraph to a line.
	Help game.MessageID
	// Tasks lists the course, easiest first, and last the one task that has no goal: writing any program at all.
	Tasks func() []*Task
	// IsTask reports whether a file is meant as a task, however wrong it is. ReadTask reads it, or says what is wrong.
	IsTask   func(data []byte) bool
	ReadTask func(data []byte) (*Task, error)
	// Source returns the program with which the game plays itself, set in the world of a position.
	Source func(state game.State, say func(game.Message) string) string
}

// Task is something to write a program for.
type Task struct {
	// ID names a task of the Kit. It is empty for one that was read from a file.
	ID               string
	Title, Statement game.Message
	// File is what a task that is not the Kit's was read from.
	File string
	// Starter is the program to begin with.
	Starter string
	// Actions are the commands that stand on a line of their own, and Sensors those that give a value.
	Actions, Sensors []string
	// Trials are the worlds in which a program must work. A task with no goal has none.
	Trials []Trial
	// FewLines and FewSteps are the most that earn a star each, or 0 if passing does.
	FewLines, FewSteps int
	// Record runs a program in one of the trials. With no trials, the program makes its own world.
	// The only errors, here and in Check, are the context's and those of reading the input.
	Record func(ctx context.Context, program Program, trial int) (Run, error)
	// Check runs a program in all the trials, each time with the same input. It is nil if there are none.
	Check func(ctx context.Context, program Program) (Verdict, error)
}

// Trial is a world, and what a program must make of it.
type Trial struct {
	Start, Goal World
	// Unseen marks one that is shown only if a program fails in it.
	Unseen bool
}

// World is what a program works on, at one moment. It never changes, and two that are == are the same.
type World interface {
	// Rows writes it as text.
	Rows() []string
	// Draw paints it as large as fits in an area. If before is not nil, it shows the way from that world of the
	// same Kit to this one, as progress goes from 0 to 1.
	Draw(c paint.Canvas, area paint.Rect, before World, progress float64)
}

// Program is a text to run, and all that its run depends on.
type Program struct {
	Source string
	// Seed starts the random numbers. A trial has a seed of its own.
	Seed uint64
	// Typed is the input so far. A run that needs another line ends as Waiting.
	Typed []string
	// Input, if set, is read in place of Typed, a line at a time as the program asks.
	Input io.Reader
	// BeforeInput, if set, is given all the output so far whenever the program asks for a line.
	BeforeInput func(output string)
}

// Outcome is how a run ended.
type Outcome string

// The outcomes that the program round a game tells apart. Any other is a failure, and the game chooses its word.
const (
	Finished Outcome = "finished"
	Limit    Outcome = "limit"
	Waiting  Outcome = "waiting"
)

// Remark is something to say of a program. Its place counts from 1, and is 0 if it has none.
type Remark struct {
	Line, Column int
	Cause        game.Message
}

// Result is the end of a run.
type Result struct {
	Outcome Outcome
	// Failure is why the program was stopped or, if it finished, how it missed the goal. Else its Cause is empty.
	Failure Remark
	// Warnings point at code that ran, but can hardly do what was meant.
	Warnings []Remark
	// World is the last one, with the place of the failure marked. It is nil if there was none.
	World  World
	Output string
}

// Run is a run that has ended, and can be looked at in each of its moments.
type Run struct {
	Result
	// Last is the number of the last moment. The first is 0.
	Last int
	// Sleeps tells whether any of its moments has Slept.
	Sleeps bool
	// Peek returns a moment if it is at hand, as the first and the last are in a new Run. It never waits.
	Peek func(number int) (Moment, bool)
	// At returns any moment, and leaves those round it at hand. It may take as long as the run did.
	At func(ctx context.Context, number int) (Moment, error)
}

// Moment is the state of a run before one of its statements, or after the last.
type Moment struct {
	// Line is the line that is next. In the last moment it is where the run stopped, or 0 if it finished.
	Line int
	// Variables has a line of text for each.
	Variables []string
	Output    string
	// World is nil while there is none.
	World World
	// LinesRead counts the lines of input that have been used.
	LinesRead int
	// Pace is the one that the program last asked for, from 1 to 10, or 0.
	Pace int
	// Slept is how long the statement before asked to wait.
	Slept time.Duration
}

// Verdict is how a program did in all the trials of a task.
type Verdict struct {
	// Passed counts the trials in which it worked.
	Passed int
	// Trial is the first in which it did not, or else the last. Result tells of that one.
	Trial  int
	Result Result
	// Lines is the program's length, and Steps what it did in all the trials together.
	Lines, Steps int
	// Stars is from 1 to 3 if it passed in every trial, and 0 if not.
	Stars int
}
