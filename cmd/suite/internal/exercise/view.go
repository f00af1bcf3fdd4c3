package exercise

import (
	"parlour/cmd/suite/internal/records"
	"parlour/game"
)

// Outcome is how an attempt went.
type Outcome struct {
	// WrongMoves counts the moves that were refuted.
	WrongMoves int
	// Hinted says that a hint was taken, and Shown that the answer was.
	Hinted, Shown bool
}

// Stars are three at the first try, two at the second, one later or with a hint, and none if the answer was shown.
func (o Outcome) Stars() int {
	switch {
	case o.Shown:
		return 0
	case o.Hinted:
		return 1
	}
	return max(1, records.MostStars-o.WrongMoves)
}

// IsClean reports whether the exercise was solved at the first try, with no help.
func (o Outcome) IsClean() bool { return o == Outcome{} }

// View is all that there is to show of an attempt at one moment.
type View struct {
	// Exercise is what was set.
	Exercise Exercise
	// Play is the game as it is on the board. Only read it.
	Play *game.Playthrough
	// Phase is the stage that the attempt is in.
	Phase Phase
	// Outcome is how it has gone so far.
	Outcome Outcome
	// Reason is what the coach says: the idea of the right move, or the fault of a wrong one. It may have no text.
	Reason game.Reason
	// Hint is the move to point out, if any.
	Hint game.Move
	// MovesLeft is how many moves the player had for the win when last asked, if the exercise counts them.
	MovesLeft int
	// Advanced says that the player has already made a right move, and been asked for another.
	Advanced bool
	// Locked says that the player cannot move now.
	Locked bool
	// CanHelp says that a hint or the answer can be asked for.
	CanHelp bool
}

// View returns the attempt as it is now.
func (a *Attempt) View() View {
	v := View{
		Exercise:  a.judge.Exercise,
		Play:      a.play,
		Phase:     a.phase,
		Outcome:   a.outcome,
		MovesLeft: a.judge.movesLeft(a.asked),
		Advanced:  a.isAdvanced(),
		Locked:    a.isLocked(),
		CanHelp:   a.canHelp(),
	}
	hintStep := a.hintStep
	if a.outcome.Shown {
		hintStep = moveHint
	}
	switch {
	case a.phase == Refuted:
		v.Reason = a.response.fault
	case a.phase == Asking && hintStep == ideaHint:
		v.Reason = a.question.idea
	case a.phase == Asking && hintStep == moveHint:
		v.Reason = a.question.idea
		v.Hint = a.question.answer
	}
	return v
}

// IsSettled reports whether the exercise has been solved or given up.
func (v View) IsSettled() bool { return v.Phase == Over || v.Outcome.Shown }
