package base

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// binding says that clicking the spots of a route, in order, makes a move.
type binding struct {
	move  rules.Move
	route []Spot
}

// startsAt reports whether the move is made by picking that spot and then a target.
func (b binding) startsAt(spot Spot) bool { return len(b.route) == 2 && b.route[0] == spot }

// Bind makes a move of one click on a spot, or of picking one spot and then a
// second, or dragging there. Bind illegal moves too where the rules have a
// reason to give. A move may have several routes; the first is the one that is shown.
func (s *Stage) Bind(move rules.Move, route ...Spot) {
	s.bindings = append(s.bindings, binding{move, route})
	if move == s.Hint() {
		s.StartHintAt(route[0])
	}
}

// OnTap gives a spot an action that is not a move, such as putting a figure in the boat.
func (s *Stage) OnTap(spot Spot, action func()) {
	if s.actions == nil {
		s.actions = map[Spot]func(){}
	}
	s.actions[spot] = action
}

// Unbind forgets all moves and actions, so that a scene can bind them anew between two positions.
func (s *Stage) Unbind() {
	s.bindings = nil
	s.actions = nil
}

// Preview returns the legal move that a click on the Pointed spot would make, or rules.None.
func (s *Stage) Preview() rules.Move {
	move, bound := s.moveAt(s.Pointed())
	if bound && s.Legal(move) {
		return move
	}
	return rules.None
}

// moveAt returns the move that a click on a spot would submit, given what is selected.
func (s *Stage) moveAt(spot Spot) (rules.Move, bool) {
	route := []Spot{spot}
	if s.Selected() != NoSpot {
		route = []Spot{s.Selected(), spot}
	}
	for _, b := range s.bindings {
		if slices.Equal(b.route, route) {
			return b.move, true
		}
	}
	return rules.None, false
}

// acts reports whether a click on a spot would submit a move or call an action.
func (s *Stage) acts(spot Spot) bool {
	_, bound := s.moveAt(spot)
	return bound || s.actions[spot] != nil
}

// pickable reports whether a spot starts a route of two.
func (s *Stage) pickable(spot Spot) bool {
	return slices.ContainsFunc(s.bindings, func(b binding) bool { return b.startsAt(spot) })
}

// bindingOf returns the first binding of a move, or one with no route.
func (s *Stage) bindingOf(move rules.Move) binding {
	for _, b := range s.bindings {
		if b.move == move {
			return b
		}
	}
	return binding{}
}

// Route gives the places in the window to click to make a move.
func (s *Stage) Route(text game.Move) []paint.Point {
	move, _ := s.notation.Parse(text)
	return s.Places(s.bindingOf(move).route)
}

// Tap does what a click on a spot does.
func (s *Stage) Tap(spot Spot) {
	if !s.Active() {
		return
	}
	s.forgetCancelledDrag()
	s.cursor = spot
	mover := s.selected
	reason := s.NoSuchTarget
	if mover == NoSpot {
		mover = spot
		reason = s.NothingToPick
	}
	move, bound := s.moveAt(spot)
	switch {
	case bound:
		s.selected = NoSpot
		if !s.Submit(move) {
			s.Nudge(mover)
		}
	case s.actions[spot] != nil:
		s.actions[spot]()
	case spot == s.selected:
		s.selected = NoSpot
	case s.pickable(spot):
		s.selected = spot
		hint := s.bindingOf(s.Hint())
		if hint.startsAt(spot) {
			s.cursor = hint.route[1]
		}
	case reason != "":
		s.Refuse(mover, game.Say(reason))
	}
}

// Refuse nudges a spot's piece and has the host say why.
func (s *Stage) Refuse(spot Spot, reason game.Message) {
	s.Nudge(spot)
	s.Host.Refuse(reason)
}
