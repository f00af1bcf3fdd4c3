package lesson

import (
	"parlour/cmd/suite/internal/wording"
	"parlour/game"
)

// Subject names a task's game.
func (t Task) Subject(words wording.Words) string {
	if t.Kind == Robot {
		return words.Text("lesson.robot")
	}
	return words.GameName(t.Opening.Code.Game)
}

// Name is what a pupil's list calls a task. It gives no answer away.
func (t Task) Name(words wording.Words) string {
	return wording.Listed(t.Subject(words), t.terms(words))
}

// NameWithAnswer is what a teacher's list calls a task.
func (t Task) NameWithAnswer(words wording.Words) string {
	return wording.Listed(t.Name(words), t.Answer())
}

// terms says how a task is set.
func (t Task) terms(words wording.Words) string {
	if t.Kind == Robot {
		return words.Say(t.Robot.Title)
	}
	options := words.Options(t.Opening.Settings)
	switch {
	case t.Kind == Drill:
		return wording.Listed(words.Say(game.Say("ladder.drill").WithNumber("Level", t.Level)), options)
	case t.Opening.Definition.Material == game.WordLists:
		return "" // the word is given, so no list is in use
	case t.Goal > 0:
		return wording.Listed(words.Say(game.Say("ladder.goal").WithNumber("Number", t.Goal)), options)
	case t.IsAgainstComputer():
		return wording.Listed(options, words.SeatName(game.Seat{Computer: true, Strength: t.Opponent}))
	}
	return options
}
