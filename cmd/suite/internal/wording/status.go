package wording

import (
	"parlour/cmd/suite/internal/match"
	"parlour/game"
)

// Mood says what kind of thing a status is, so that a front end can mark it.
type Mood uint8

// The moods.
const (
	// Asking is a prompt for the player's move.
	Asking Mood = iota
	// Waiting says that the player has nothing to do.
	Waiting
	// Advising comes from the coach, or points something out.
	Advising
	// Warning is bad news.
	Warning
)

// Status says what to do next in a match, or what is being waited for. The prompt is the game's own.
func Status(view match.View, prompt game.Message) (game.Message, Mood) {
	play := view.Play
	_, computerMoves := view.Mover.(match.Computer)
	hasReason := !view.Reason.Text.Empty()
	naming := func(id game.MessageID) game.Message {
		return game.Say(id).WithMessage("Side", Side(play.Definition.ID, play.Current().Turn()))
	}
	switch {
	case view.Phase == match.Over:
		return game.Message{}, Asking
	case view.Phase.IsShowing() && hasReason:
		return view.Reason.Text, Advising
	case view.Phase.IsPaused():
		return game.Say("status.paused"), Waiting
	case view.MustPass():
		return naming("status.pass"), Advising
	case computerMoves:
		return naming("status.computer"), Waiting
	case view.Thinking:
		return game.Say("status.thinking"), Waiting
	case view.Verdict != nil:
		return game.Explain(view.Verdict), Warning
	case view.Phase.IsShowing():
		return game.Say("status.showing"), Advising
	case view.Hint == game.Tick:
		return game.Say("status.hintWait"), Advising
	case hasReason:
		return view.Reason.Text, Advising
	case play.Timed() && !view.ClockRunning:
		return game.Say("status.clockWaits").WithMessage("Prompt", prompt), Asking
	case play.Definition.Players() == 2:
		return naming("status.turn").WithMessage("Prompt", prompt), Asking
	}
	return prompt, Asking
}
