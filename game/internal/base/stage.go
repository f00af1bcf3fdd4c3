package base

import (
	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// Stage is the part of Scene that does not depend on the game's positions.
type Stage struct {
	widget.Widget
	// Host is the program round the scene.
	Host scene.Host
	// Size is the stage's size in its own units.
	Size paint.Point

	// SpotRadius rounds the marks on spots; a large one makes circles.
	SpotRadius float64
	// RingLast marks the last move with a ring and no tint, for a ground that must keep its colour.
	RingLast bool
	// Numbered are the spots that the digit keys act on, from 1.
	Numbered []Spot
	// NothingToPick and NoSuchTarget say why a spot with no binding is refused, before and after a pick.
	NothingToPick, NoSuchTarget game.MessageID
	// Repeatable counts both clicks of a double click, for spots that are buttons.
	Repeatable bool
	// NoCursor hides the keyboard's cursor, for a scene whose arrow keys move the pieces themselves.
	NoCursor bool
	// AreasOf says where on the stage the thing is that one of the coach's marks names.
	AreasOf func(mark string) []paint.Rect
	// Navigate, if set, moves the keyboard cursor in place of widget.Nearest.
	Navigate func(from Spot, direction paint.Point) Spot

	view     scene.View
	notation rules.Notation // the state of the view
	tray     widget.Element // the controls under the stage, or nil
	area     paint.Rect     // of the stage, in the window

	picking
	animation
}

// Say puts a message into the user's language.
func (s *Stage) Say(message game.Message) string { return s.Host.Say(message) }

// Sound plays a cue, unless the scene is only to be looked at.
func (s *Stage) Sound(cue scene.Cue) {
	if s.Host.Sound != nil {
		s.Host.Sound(cue)
	}
}

// Interactive reports whether the scene is for playing in, and not a miniature or a review.
func (s *Stage) Interactive() bool { return s.Host.Play != nil }

// Active reports whether the player can move now.
func (s *Stage) Active() bool {
	return s.Interactive() && !s.view.Locked && s.view.State.Result() == game.Playing
}

// Hint returns the move to point out, or rules.None.
func (s *Stage) Hint() rules.Move {
	move, understood := s.notation.Parse(s.view.Hint)
	if s.view.Hint == "" || !understood {
		return rules.None
	}
	return move
}

// Legal reports whether a move can be made in the position shown.
func (s *Stage) Legal(move rules.Move) bool { return s.notation.Check(move) == nil }

// Submit asks the host to make a move, and reports whether it did.
func (s *Stage) Submit(move rules.Move) bool {
	s.submitting = true
	defer func() { s.submitting = false }()
	return s.Active() && s.Host.Play(s.notation.Format(move))
}

// SubmitAll submits the moves of one gesture in turn, with one sound for them all. It reports whether all were made.
func (s *Stage) SubmitAll(moves ...rules.Move) bool {
	defer func() { s.moreToCome = false }()
	for i, move := range moves {
		s.moreToCome = i < len(moves)-1
		if !s.Submit(move) {
			return false
		}
	}
	return true
}

// Prompt is empty.
func (*Stage) Prompt() game.Message { return game.Message{} }

// Outcome is empty.
func (*Stage) Outcome() game.Message { return game.Message{} }

// Cue is the sound of a plain move.
func (s *Stage) Cue() scene.Cue {
	if s.moreToCome {
		return scene.Silence
	}
	return scene.MoveCue
}

// Facts gives each player's score, in a game whose score is one for each.
func (s *Stage) Facts() []scene.Fact {
	score := s.view.State.Score()
	if len(score) != 2 {
		return nil
	}
	return []scene.Fact{
		{Of: game.First, Value: game.Figure(score[0])},
		{Of: game.Second, Value: game.Figure(score[1])},
	}
}

// CaptureIf is the sound of a move that has taken something, or else of a plain one.
func CaptureIf(taken bool) scene.Cue {
	if taken {
		return scene.CaptureCue
	}
	return scene.MoveCue
}
