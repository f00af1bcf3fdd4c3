package base

import (
	"slices"

	"parlour/game"
	"parlour/game/internal/rules"
	"parlour/widget/paint"
)

// Spot is a place that the player can point at: an index into the areas given to SetSpots.
type Spot int

// NoSpot is no place.
const NoSpot Spot = -1

// binding says that clicking the spots of a route, in order, makes a move.
type binding struct {
	move  rules.Move
	route []Spot
}

// startsAt reports whether the move is made by picking that spot and then a target.
func (b binding) startsAt(spot Spot) bool { return len(b.route) == 2 && b.route[0] == spot }

// picking is the state of the player's hand.
type picking struct {
	areas    []paint.Rect
	bindings []binding
	actions  map[Spot]func()
	last     []Spot

	cursor, hover, selected, pressed Spot
	wasSelected                      bool // the pressed spot was selected before the press
	pressedAt, pointer               paint.Point
	freshHint                        bool // the cursor has yet to go to the hint
	dragging                         bool
}

// SetSpots says where the spots are, in the stage's units. An empty area is a
// spot that is not there now. Where areas overlap, the later one is in front.
func (s *Stage) SetSpots(areas []paint.Rect) {
	s.areas = areas
	if s.Area(s.cursor).Empty() {
		s.cursor = Spot(max(0, slices.IndexFunc(areas, func(area paint.Rect) bool { return !area.Empty() })))
	}
}

// Area is where a spot is.
func (s *Stage) Area(spot Spot) paint.Rect {
	if spot < 0 || int(spot) >= len(s.areas) {
		return paint.Rect{}
	}
	return s.areas[spot]
}

// SpotAt returns the spot at a place on the stage, or NoSpot.
func (s *Stage) SpotAt(at paint.Point) Spot {
	for i, area := range slices.Backward(s.areas) {
		if area.Contains(at) {
			return Spot(i)
		}
	}
	return NoSpot
}

// Bind makes a move of one click on a spot, or of picking one spot and then a
// second, or dragging there. Bind illegal moves too where the rules have a
// reason to give. A move may have several routes; the first is the one that is shown.
func (s *Stage) Bind(move rules.Move, route ...Spot) {
	s.bindings = append(s.bindings, binding{move, route})
	if move == s.Hint() {
		s.StartHintAt(route[0])
	}
}

// StartHintAt takes the keyboard's cursor to the first spot of a hint, once for each hint.
func (s *Stage) StartHintAt(spot Spot) {
	if s.freshHint {
		s.cursor = spot
		s.freshHint = false
	}
}

// OnTap gives a spot an action that is not a move, such as putting a figure in the boat.
func (s *Stage) OnTap(spot Spot, action func()) {
	if s.actions == nil {
		s.actions = map[Spot]func(){}
	}
	s.actions[spot] = action
}

// MarkLast marks the spots of the last move.
func (s *Stage) MarkLast(spots ...Spot) { s.last = spots }

// Unbind forgets all moves and actions, so that a scene can bind them anew between two positions.
func (s *Stage) Unbind() {
	s.bindings = nil
	s.actions = nil
}

// CursorSpot is where the keyboard's cursor is.
func (s *Stage) CursorSpot() Spot { return s.cursor }

// SetCursor moves the keyboard's cursor.
func (s *Stage) SetCursor(spot Spot) { s.cursor = spot }

// Selected is the spot that has been picked and waits for a target, or NoSpot.
func (s *Stage) Selected() Spot {
	if s.dragCancelled() {
		return NoSpot
	}
	return s.selected
}

// Pointed is the spot under the pointer, or the keyboard's cursor if that was used last; or NoSpot.
func (s *Stage) Pointed() Spot {
	switch {
	case !s.Active():
		return NoSpot
	case s.FocusShown():
		return s.cursor
	case s.Hovered():
		return s.hover
	}
	return NoSpot
}

// Preview returns the legal move that a click on the Pointed spot would make, or rules.None.
func (s *Stage) Preview() rules.Move {
	if move, bound := s.moveAt(s.Pointed()); bound && s.Legal(move) {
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

// pickable reports whether a spot starts a route of two.
func (s *Stage) pickable(spot Spot) bool {
	return slices.ContainsFunc(s.bindings, func(b binding) bool { return b.startsAt(spot) })
}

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

// Places gives the middle of each spot, in the window.
func (s *Stage) Places(spots []Spot) []paint.Point {
	var places []paint.Point
	for _, spot := range spots {
		places = append(places, s.ToWindow(s.Area(spot).Center()))
	}
	return places
}

// Cursor is the place in the window of the keyboard's cursor.
func (s *Stage) Cursor() paint.Point { return s.ToWindow(s.Area(s.cursor).Center()) }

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
