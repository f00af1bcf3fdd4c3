package sitting

import (
	"time"

	"parlour/cmd/suite/internal/catalog"
	"parlour/cmd/suite/internal/exercise"
	"parlour/cmd/suite/internal/lesson"
	"parlour/cmd/suite/internal/match"
	"parlour/cmd/suite/internal/records"
	"parlour/cmd/suite/internal/results"
	"parlour/cmd/suite/internal/savefile"
	"parlour/game"
)

// longestThought is the most time that counts between two changes, since the pupil may have walked away.
const longestThought = 2 * time.Minute

// Assignment is one task of a lesson while the player is at it. What they do goes into their homework,
// and not among their own games and records.
type Assignment struct {
	// Homework is the lesson that the task belongs to.
	Homework *Homework
	// Index is the task's place in it, from 0.
	Index int

	goesOn     bool      // the latest try is the one in play, so a change replaces it
	helpBefore game.Help // that the try in play began with
	lastChange time.Time
}

// Assignment takes up one of the tasks.
func (h *Homework) Assignment(index int) *Assignment {
	h.sitting.homework.Store(h)
	return &Assignment{Homework: h, Index: index, lastChange: time.Now()}
}

// Task is what there is to do.
func (a *Assignment) Task() lesson.Task { return a.Homework.Lesson().Tasks[a.Index] }

// HelpOff reports whether the lesson allows no help. Outside a lesson, where the Assignment is nil, there is help.
func (a *Assignment) HelpOff() bool { return a != nil && a.Homework.Lesson().HelpOff }

// Heading says which task it is.
func (a *Assignment) Heading() game.Message {
	return game.Say("lesson.task").WithNumber("Number", a.Index+1).WithNumber("All", len(a.Homework.Lesson().Tasks))
}

// IsDone reports whether any try has won the task.
func (a *Assignment) IsDone() bool { return a.work().Claimed() == results.Won }

// Next takes up the next task that is not done, and reports whether any follows.
func (a *Assignment) Next() (*Assignment, bool) {
	index, follows := a.Homework.sheet.NextOpen(a.Index + 1)
	return a.Homework.Assignment(index), follows
}

func (a *Assignment) work() results.Work { return a.Homework.sheet.Work[a.Index] }

// note keeps the try in play. A win stays as it was, so whatever undoes one begins another try.
func (a *Assignment) note(try results.Try) {
	work := a.work()
	latest, _ := work.Latest()
	undoesWin := latest.Claimed == results.Won && try.Claimed != results.Won
	switch {
	case !a.goesOn || undoesWin:
		work = work.WithNew(try)
	case try == latest && try.Claimed != results.Unfinished:
		return // to look at a finished game is not to work on it
	default:
		work = work.WithLatest(try)
	}
	a.goesOn = true
	work.Spent += min(time.Since(a.lastChange), longestThought)
	a.lastChange = time.Now()
	a.Homework.keep(a.Homework.sheet.With(a.Index, work))
}

func (a *Assignment) noteGame(play *game.Playthrough, outcome results.Outcome) {
	text, err := savefile.Encode(play)
	if err == nil { // a game too long for a file stays as it last fitted
		a.note(results.Try{Text: string(text), Claimed: outcome})
	}
}

// latestGame replays the last try of some work. It returns nil if there is none.
func latestGame(work results.Work) *game.Playthrough {
	latest, _ := work.Latest()
	play, _ := savefile.Decode([]byte(latest.Text))
	return play
}

// Begin opens a task that is a game: where it was left if it is unfinished, and otherwise anew.
func (a *Assignment) Begin() Opener {
	work := a.work()
	return func() (Ready, error) {
		last := latestGame(work)
		if last == nil || last.Result() != game.Playing {
			return func() *Game { return a.tryAfter(last, a.Task().Opening) }, nil
		}
		return func() *Game {
			a.goesOn = true
			return a.takeUp(last)
		}, nil
	}
}

// BeginAs is a new try at a task, with a code that differs from the task's in its speed at most.
func (a *Assignment) BeginAs(code game.Code) Opener {
	work := a.work()
	return func() (Ready, error) {
		play, err := catalog.Begin(code, nil)
		last := latestGame(work)
		return func() *Game { return a.tryAfter(last, play.Opening) }, err
	}
}

// tryAfter begins another try. The help that was had in the last, which may be nil, still counts as a hint.
func (a *Assignment) tryAfter(last *game.Playthrough, opening game.Opening) *Game {
	play := game.NewPlaythrough(opening)
	play.Seats = a.Task().Seats()
	if last != nil && helpThatLasts(last)&(game.UsedHint|game.UsedSolution) != 0 {
		play.Help = game.UsedHint
	}
	another := a.Homework.Assignment(a.Index)
	another.helpBefore = play.Help
	return another.takeUp(play)
}

func (a *Assignment) takeUp(play *game.Playthrough) *Game {
	s := a.Homework.sitting
	g := s.takeUp(play, s.Profile().NewAutosave())
	play.Help &^= game.GivenDeal // that matters only to records
	g.setAssignment(a)
	return g
}

func (g *Game) setAssignment(a *Assignment) {
	g.Assignment = a
	g.HelpOff = a.HelpOff()
	if a != nil {
		g.Errand = Errand{} // the task may have the very code of a step
	}
}

// keepGame notes a game once the player has done anything in it, and returns what it has earned.
func (a *Assignment) keepGame(view match.View) records.News {
	play := view.Play
	isBegun := a.goesOn || !view.Untouched || play.Result() != game.Playing || play.Help != a.helpBefore
	if isBegun {
		a.noteGame(play, results.OutcomeOf(a.Task(), play))
	}
	score := results.ScoreOf(a.Task(), play, view.Par)
	return records.News{Score: score, Stars: score.Stars, Helped: score.Helped}
}

// NoteDrill is told of each change in a task that is a drill. Every first move from its position is a try.
func (a *Assignment) NoteDrill(view exercise.View, moved bool) {
	var help game.Help
	if view.Outcome.Hinted {
		help |= game.UsedHint
	}
	if view.Outcome.Shown {
		help |= game.UsedSolution
	}
	answers := moved && view.Phase == exercise.Judging
	hasNewHelp := help != a.helpBefore
	if view.Advanced || !answers && !hasNewHelp {
		return
	}
	a.helpBefore = help

	play := view.Play.Snapshot()
	play.Help = help
	last := latestGame(a.work())
	if last != nil {
		play.Help |= last.Help
	}
	latest, _ := a.work().Latest()
	a.goesOn = latest.Claimed == results.Unfinished
	a.noteGame(play, results.OutcomeOfDrill(view.Exercise, play))
}
