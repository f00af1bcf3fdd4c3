// Package results is what pupils have done in a lesson, and what a teacher makes of it.
//
// A Sheet is one pupil's work: the games and programs themselves. It is kept in the pupil's folder, and
// handing in writes a copy. The teacher's side replays every sheet into a Table, and trusts no figure in it.
// docs/teachers.md describes the files.
package results

import (
	"crypto/rand"
	"slices"
	"time"

	"parlour/cmd/suite/internal/lesson"
	"parlour/game"
)

// MostKeptTries is how many tries at one task a sheet keeps.
const MostKeptTries = 20

// Outcome is how far a pupil came with a task.
type Outcome string

// The outcomes, as files write them.
const (
	Untried    Outcome = "untried"
	Unfinished Outcome = "unfinished"
	Lost       Outcome = "lost"
	Draw       Outcome = "draw"
	Won        Outcome = "won"
)

// outcomes lists them from the worst.
var outcomes = []Outcome{Untried, Unfinished, Lost, Draw, Won}

// Beats reports whether an outcome is better than another.
func (o Outcome) Beats(other Outcome) bool {
	return slices.Index(outcomes, o) > slices.Index(outcomes, other)
}

// IsStuck reports whether the task was tried and not won.
func (o Outcome) IsStuck() bool { return o != Untried && o != Won }

var outcomeNames = map[Outcome]game.MessageID{
	Untried:    "results.untried",
	Unfinished: "results.unfinished",
	Lost:       "results.lost",
	Draw:       "results.draw",
	Won:        "results.won",
}

// Name puts an outcome into words.
func (o Outcome) Name() game.Message { return game.Say(outcomeNames[o]) }

// OutcomeOf judges a game that was begun for a task.
func OutcomeOf(task lesson.Task, play *game.Playthrough) Outcome {
	result := play.Result()
	switch {
	case task.Goal > 0 && play.Current().Score()[0] >= task.Goal, result.Winner() == task.Side:
		return Won
	case result == game.Playing:
		return Unfinished
	case result == game.Draw:
		return Draw
	}
	return Lost
}

// Try is one go at a task.
type Try struct {
	// Text is a saved game, or a program.
	Text string
	// Input is the lines that were typed to a program, each with its line break.
	Input string
	// Claimed is the outcome as the pupil's Parlour saw it. No win counts on its word.
	Claimed Outcome
}

// Work is all that a pupil has done on one task.
type Work struct {
	// Count is the number of tries, with those that are no longer kept.
	Count int
	// Spent is the time that they took together.
	Spent time.Duration
	// Tries holds those that are kept, the latest last.
	Tries []Try
}

// Claimed is the best outcome of the tries.
func (w Work) Claimed() Outcome {
	best := Untried
	for _, try := range w.Tries {
		if try.Claimed.Beats(best) {
			best = try.Claimed
		}
	}
	return best
}

// Latest returns the last try, and reports whether there is one.
func (w Work) Latest() (Try, bool) {
	if len(w.Tries) == 0 {
		return Try{}, false
	}
	return w.Tries[len(w.Tries)-1], true
}

// WithNew adds a try. If there is no room, the oldest that was not won makes way, or else the oldest of all.
func (w Work) WithNew(try Try) Work {
	w.Count++
	w.Tries = slices.Clone(w.Tries)
	if len(w.Tries) == MostKeptTries {
		oldest := max(0, slices.IndexFunc(w.Tries, func(old Try) bool { return old.Claimed != Won }))
		w.Tries = slices.Delete(w.Tries, oldest, oldest+1)
	}
	w.Tries = append(w.Tries, try)
	return w
}

// WithLatest replaces the last try, which has gone on.
func (w Work) WithLatest(try Try) Work {
	w.Tries = slices.Clone(w.Tries)
	w.Tries[len(w.Tries)-1] = try
	return w
}

// Sheet is one pupil's work on one lesson. Its methods return changed copies, so any goroutine may read one.
type Sheet struct {
	// Pupil is the name that the teacher sees.
	Pupil string
	// ID tells the sheet from that of another pupil with the same name.
	ID string
	// Revision rises with every change, so that the later of two copies can be told without a clock.
	Revision int
	// Lesson is the one that was set.
	Lesson lesson.Lesson
	// Work has an entry for each of its tasks.
	Work []Work

	lessonText string // hiding the answers anew at every save would be slow
}

// NewSheet returns a sheet on which nothing has been tried.
func NewSheet(set lesson.Lesson) Sheet {
	return Sheet{ID: rand.Text(), Lesson: set, Work: make([]Work, len(set.Tasks)), lessonText: set.Format()}
}

// With returns the sheet with other work on one task.
func (s Sheet) With(task int, work Work) Sheet {
	s.Revision++
	s.Work = slices.Clone(s.Work)
	s.Work[task] = work
	return s
}

// Done counts the tasks that are won.
func (s Sheet) Done() int {
	done := 0
	for _, work := range s.Work {
		if work.Claimed() == Won {
			done++
		}
	}
	return done
}

// Progress says how many of the tasks are done.
func (s Sheet) Progress() game.Message {
	return game.Say("lesson.progress").WithNumber("Done", s.Done()).WithNumber("All", len(s.Work))
}

// NextOpen returns the first task, from one on, that is not yet won, and reports whether there is any.
func (s Sheet) NextOpen(from int) (int, bool) {
	for task := from; task < len(s.Work); task++ {
		if s.Work[task].Claimed() != Won {
			return task, true
		}
	}
	return 0, false
}
