package exercise

import (
	"context"
	"time"

	"parlour/cmd/suite/internal/background"
	"parlour/cmd/suite/internal/grading"
	"parlour/game"
)

// The pauses that let a person follow the moves that they do not make.
const (
	replyPause  = 450 * time.Millisecond
	answerPause = 1200 * time.Millisecond
	// readingPause comes before the first move of a shown answer, whose reason matters most.
	readingPause = 3 * time.Second
)

// Phase is the stage that an attempt is in.
type Phase uint8

// The phases. A move leads from Asking through Judging and Replying, to Asking, Refuted or Over.
const (
	// Asking waits for the player's move.
	Asking Phase = iota
	// Judging thinks about it.
	Judging
	// Replying plays the opponent's answer.
	Replying
	// Refuted shows what a wrong move has led to, until the player tries again.
	Refuted
	// Over follows the last move.
	Over
)

// The steps of a hint.
const (
	noHint = iota
	ideaHint
	moveHint
)

// Attempt is an exercise in motion. Use it only from its loop.
type Attempt struct {
	// OnChange is called after every change. It is told whether a move was made.
	OnChange func(moved bool)
	// OnOutcome is called once: at the solution, or when the answer is asked for.
	OnOutcome func(Outcome)
	// HelpOff takes away the hint and the answer.
	HelpOff bool
	// Settling says how long the last move will still be animating, so that the next waits for it.
	Settling func() time.Duration

	judge judge
	loop  background.Loop
	job   background.Job
	next  background.Timer // the coming step, or nil

	phase    Phase
	play     *game.Playthrough // as it is on the board
	asked    *game.Playthrough // as it was when the player was last to move
	question question          // of that position
	response response          // to their last move, less the replies that have been played
	hintStep int
	outcome  Outcome
}

// Prepare makes an exercise, and an attempt at it that stands still until Start.
// It may be slow, and may run on any goroutine. A search may take the thinking time.
func Prepare(ctx context.Context, loop background.Loop, maker Maker, thinkingTime time.Duration) (*Attempt, error) {
	exercise, err := maker(ctx)
	if err != nil {
		return nil, err
	}
	a := &Attempt{
		OnChange:  func(bool) {},
		OnOutcome: func(Outcome) {},
		Settling:  func() time.Duration { return 0 },
		judge:     judge{Exercise: exercise, limit: thinkingTime},
		loop:      loop,
		play:      exercise.Play,
		asked:     exercise.Play,
	}
	a.question = a.judge.pose(ctx, exercise.Play, exercise.Answer)
	return a, nil
}

// Start sets the attempt going, or going again after Stop.
func (a *Attempt) Start() { a.changed(false) }

// Stop ends all that is waiting or thinking.
func (a *Attempt) Stop() {
	a.job.Drop()
	if a.next != nil {
		a.next.Stop()
	}
}

// Busy reports whether a move is being judged.
func (a *Attempt) Busy() bool { return a.job.Running() }

func (a *Attempt) isLocked() bool { return a.phase != Asking || a.outcome.Shown }

// Submit makes the player's move, or says why not.
func (a *Attempt) Submit(move game.Move) error {
	if a.isLocked() {
		return game.Say("move.wait")
	}
	if _, err := a.play.Current().Play(move); err != nil {
		return err
	}
	a.try(move)
	return nil
}

func (a *Attempt) try(move game.Move) {
	a.play = grading.After(a.play, move)
	a.phase = Judging
	a.changed(true)
}

// TryAgain takes back a wrong move, with its refutation.
func (a *Attempt) TryAgain() {
	if a.phase == Refuted {
		a.backToQuestion()
	}
}

func (a *Attempt) backToQuestion() {
	a.play = a.asked
	a.phase = Asking
	a.changed(false)
}

// canHelp reports whether a hint or the answer can be asked for now.
func (a *Attempt) canHelp() bool { return !a.HelpOff && (!a.isLocked() || a.phase == Refuted) }

// AskHint gives the idea at first, and the move when it is asked again.
func (a *Attempt) AskHint() {
	if a.canHelp() {
		a.outcome.Hinted = true
		a.hintStep = min(a.hintStep+1, moveHint)
		a.backToQuestion()
	}
}

// ShowAnswer gives the exercise up, and plays the rest of it.
func (a *Attempt) ShowAnswer() {
	if a.canHelp() {
		a.outcome.Shown = true
		a.OnOutcome(a.outcome)
		a.backToQuestion()
	}
}

// changed tells the front end, and sets up what comes next.
func (a *Attempt) changed(moved bool) {
	a.Stop()
	a.OnChange(moved)
	switch {
	case a.phase == Judging:
		a.startJudging()
	case a.phase == Replying:
		a.next = a.loop.After(a.Settling()+replyPause, a.reply)
	case a.phase == Asking && a.outcome.Shown:
		a.next = a.loop.After(a.Settling()+a.pauseBeforeAnswer(), func() { a.try(a.question.answer) })
	}
}

func (a *Attempt) pauseBeforeAnswer() time.Duration {
	if a.isAdvanced() {
		return answerPause
	}
	return readingPause
}

// isAdvanced reports whether a right move has been made, and another asked for.
func (a *Attempt) isAdvanced() bool { return a.asked.Place() > a.judge.Play.Place() }

func (a *Attempt) startJudging() {
	before := a.asked.Snapshot()
	asked := a.question
	move := a.play.Current().Last()
	a.job.Start(a.loop, func(ctx context.Context) func() {
		found := a.judge.respond(ctx, before, asked, move)
		return func() {
			a.response = found
			a.phase = Replying
			a.changed(false)
		}
	})
}

// reply plays the next of the replies or, after the last, goes on to what the player's move has earned.
func (a *Attempt) reply() {
	if len(a.response.replies) == 0 {
		a.conclude()
		a.changed(false)
		return
	}
	a.play = grading.After(a.play, a.response.replies[0])
	a.response.replies = a.response.replies[1:]
	a.changed(true)
}

func (a *Attempt) conclude() {
	switch {
	case !a.response.right:
		a.phase = Refuted
		a.outcome.WrongMoves++
	case a.response.next.answer != "":
		a.phase = Asking
		a.asked = a.play
		a.question = a.response.next
		a.hintStep = noHint
	default:
		a.phase = Over
		if !a.outcome.Shown {
			a.OnOutcome(a.outcome)
		}
	}
}
