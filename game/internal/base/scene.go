// Package base holds the Scene that every game's scene embeds.
//
// A game draws on a stage of its own fixed size, which the base scales to fit.
// For each position it says where the spots are that a player can point at,
// and binds moves to them. From that the base provides hover, the keyboard
// cursor, pick-then-target, dragging, the marks for targets and hints, and the
// nudge of a refusal.
package base

import (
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

const usualSpotRadius = 10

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
		Widget:     widget.Widget{Focusable: host.Play != nil},
		Host:       host,
		Size:       paint.Pt(w, h),
		SpotRadius: usualSpotRadius,
		picking:    picking{hover: NoSpot, selected: NoSpot, pressed: NoSpot},
		animation:  animation{nudged: NoSpot, dropped: NoSpot, dropping: NoSpot},
	}}
}

// Show takes a new view, and forgets the spots' bindings. A game overrides it
// to call this first and then bind its moves.
func (s *Scene[P]) Show(view scene.View) {
	state, _ := view.State.(rules.State[P])
	if view.State != s.view.State {
		s.Position = state.Position()
		s.animateTo(view)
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

// animateTo starts the way from the view that is shown to a new one. Only a single move, or its undo, is animated.
func (s *Scene[P]) animateTo(view scene.View) {
	shown := s.view
	forward := view.Animate && shown.State != nil && shown.State == view.Before
	s.backward = view.Animate && shown.Before == view.State

	afterMove := view
	if s.backward {
		afterMove = shown
	}
	s.from, _ = afterMove.Before.(rules.State[P])
	s.to, _ = afterMove.State.(rules.State[P])

	if !view.Animate {
		clear(s.glides)
	}
	s.begin(forward || s.backward)
}

// Motion is a move under way. An undo is the same move with T running from 1 down to 0.
type Motion[P any] struct {
	// Before and After are the positions on either side of the move.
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
		return Motion[P]{Before: s.Position, After: s.Position, Move: rules.None, T: 1, Eased: 1}
	}
	if s.backward {
		t = 1 - t
	}
	return Motion[P]{Before: s.from.Position(), After: s.to.Position(), Move: s.to.LastMove(), T: t, Eased: Ease(t)}
}

// Previous returns the position before the last move, and that move. At the start the move is rules.None.
func (s *Scene[P]) Previous() (P, rules.Move) {
	if s.view.Before == nil {
		return s.Position, rules.None
	}
	return rules.Of[P](s.view.Before), s.notation.LastMove()
}
