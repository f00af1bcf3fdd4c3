// Package base holds the Scene that every game's scene embeds.
//
// A game draws on a stage of its own fixed size, which the base scales to fit.
// For each position it says where the spots are that a player can point at,
// and binds moves to them. From that the base provides hover, the keyboard
// cursor, pick-then-target, dragging, the marks for targets and hints, and the
// nudge of a refusal.
package base

import (
	"time"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// The usual size of a stage with scenery, which has the proportions of the play screen's.
const (
	Width  = 760
	Height = 640
)

// Scene is the base of a scene for a game whose positions are of type P.
type Scene[P any] struct {
	Stage
	// Position is the one being shown.
	Position P

	from, to rules.State[P] // the two ends of the move that is animating
}

// New returns a base whose stage is w by h units.
func New[P any](host scene.Host, w, h float64) Scene[P] {
	return Scene[P]{Stage: Stage{
		Widget: widget.Widget{Focusable: host.Play != nil}, Host: host, Size: paint.Pt(w, h),
		SpotRadius: 10,
		picking:    picking{hover: NoSpot, selected: NoSpot, pressed: NoSpot},
		animation:  animation{nudged: NoSpot, dropped: NoSpot, dropping: NoSpot},
	}}
}

// Show takes a new view, and forgets the spots' bindings. A game overrides it
// to call this first and then bind its moves.
func (s *Scene[P]) Show(view scene.View) {
	state, _ := view.State.(rules.State[P])
	before, _ := view.Before.(rules.State[P])
	shown := s.view
	if view.State != shown.State {
		s.Position = state.Position()
		s.backward = view.Animate && shown.Before == view.State
		if s.backward {
			s.to, _ = shown.State.(rules.State[P])
			s.from = state
		} else {
			s.from, s.to = before, state
		}
		if !view.Animate {
			clear(s.glides)
		}
		s.begin(view.Animate && (s.backward || shown.State != nil && shown.State == view.Before))
	}
	if view.Hint != "" && view.Hint != s.view.Hint {
		s.selected = NoSpot // or a click on the hint's start would move the piece in hand
		s.freshHint = true
	}
	s.view = view
	s.notation = state
	s.last = nil
	s.Unbind()
}

// Motion is a move under way. An undo is the same move with T running from 1 down to 0.
type Motion[P any] struct {
	Before, After P
	// Move is rules.None where there is nothing to animate; then Before is After and T is 1.
	Move rules.Move
	// T runs evenly from 0 to 1, and Eased starts and ends gently.
	T, Eased float64
}

// Moving reports whether a move is under way.
func (m Motion[P]) Moving() bool { return m.Move != rules.None }

// Motion returns what to draw now. A game that draws only from it gets undo animated too.
func (s *Scene[P]) Motion() Motion[P] {
	t := s.Progress(s.started, s.pace)
	if t == 1 {
		return Motion[P]{s.Position, s.Position, rules.None, 1, 1}
	}
	if s.backward {
		t = 1 - t
	}
	return Motion[P]{s.from.Position(), s.to.Position(), s.to.LastMove(), t, Ease(t)}
}

// Previous returns the position before the last move, and that move. At the start the move is rules.None.
func (s *Scene[P]) Previous() (P, rules.Move) {
	if s.view.Before == nil {
		return s.Position, rules.None
	}
	return rules.Of[P](s.view.Before), s.notation.LastMove()
}

// Stage is the part of Scene that does not depend on the game's positions.
type Stage struct {
	widget.Widget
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
	// Navigate, if set, moves the keyboard cursor in place of widget.Nearest.
	Navigate func(from Spot, direction paint.Point) Spot

	view     scene.View
	notation rules.Notation
	tray     widget.Element
	area     paint.Rect // of the stage, in the window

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
	if move, ok := s.notation.Parse(s.view.Hint); ok && s.view.Hint != "" {
		return move
	}
	return rules.None
}

// Legal reports whether a move can be made in the position shown.
func (s *Stage) Legal(move rules.Move) bool { return s.notation.Check(move) == nil }

// Submit asks the host to make a move, and reports whether it did.
func (s *Stage) Submit(move rules.Move) bool {
	s.submitting = true
	defer func() { s.submitting = false }()
	return s.Active() && s.Host.Play(s.notation.Format(move))
}

// Prompt is empty.
func (*Stage) Prompt() game.Message { return game.Message{} }

// Outcome is empty.
func (*Stage) Outcome() game.Message { return game.Message{} }

// Cue is the sound of a plain move.
func (*Stage) Cue() scene.Cue { return scene.MoveCue }

// Facts gives each player's score, in a game whose score is one for each.
func (s *Stage) Facts() []scene.Fact {
	score := s.view.State.Score()
	if len(score) != 2 {
		return nil
	}
	return []scene.Fact{{Of: game.First, Value: game.Figure(score[0])}, {Of: game.Second, Value: game.Figure(score[1])}}
}

// Remaining is how long the last move will still be animating.
func (s *Stage) Remaining() time.Duration {
	return time.Duration(float64(s.pace) * (1 - s.Progress(s.started, s.pace)))
}

// SetTray puts controls under the stage, unless the scene is only to be looked at.
func (s *Stage) SetTray(controls ...widget.Element) {
	if s.Interactive() {
		s.tray = widget.NewFlow(paint.Center, controls...)
		s.SetChildren(s.tray)
	}
}

// Layout fits the stage above the tray.
func (s *Stage) Layout() {
	room := s.Bounds()
	if s.tray == nil || s.tray.Base().Hidden {
		s.area = room.Fit(s.Size.X, s.Size.Y)
		return
	}
	tray, above := room.CutBottom(s.tray.Measure(room.W).Y)
	_, above = above.CutBottom(widget.Gap)
	s.area = above.Fit(s.Size.X, s.Size.Y)
	tray.Y = s.area.Bottom() + widget.Gap
	s.tray.Base().Place(tray)
}

// Frame is the whole stage, in its own units.
func (s *Stage) Frame() paint.Rect { return paint.R(0, 0, s.Size.X, s.Size.Y) }

// Enter returns a canvas in the stage's units. A game's Draw starts with it.
func (s *Stage) Enter(c paint.Canvas) paint.Canvas { return c.Fit(s.area, s.Size.X, s.Size.Y) }

// Backdrop draws a picture over the whole stage, dimmed a little in the dark theme.
func (s *Stage) Backdrop(c paint.Canvas, picture *paint.Picture) {
	theme := s.Theme()
	if theme.Dark && !theme.HighContrast {
		c = c.Tint(0xE2E2E2)
	}
	c.Draw(picture, s.Frame())
}

// ToStage turns a place in the window into one on the stage.
func (s *Stage) ToStage(at paint.Point) paint.Point {
	return at.Sub(s.area.At(0, 0)).Mul(s.Size.X / s.area.W)
}

// ToWindow turns a place on the stage into one in the window.
func (s *Stage) ToWindow(at paint.Point) paint.Point {
	return at.Mul(s.area.W / s.Size.X).Add(s.area.At(0, 0))
}
