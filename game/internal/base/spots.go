package base

import (
	"slices"

	"parlour/widget/paint"
)

// Spot is a place that the player can point at: an index into the areas given to SetSpots.
type Spot int

// NoSpot is no place.
const NoSpot Spot = -1

// picking is what the player can point at, and what they are doing with it.
type picking struct {
	areas    []paint.Rect // by Spot
	bindings []binding
	actions  map[Spot]func()
	last     []Spot // those of the last move

	cursor    Spot // where the keyboard's cursor is
	freshHint bool // the cursor has yet to go to the hint
	selected  Spot // picked, and waiting for a target

	pointer paint.Point
	hover   Spot // under the pointer

	pressedAt   paint.Point // where the button went down
	pressed     Spot        // the spot there, until the button comes up
	wasSelected bool        // that spot was selected before the press
	dragging    bool        // the pointer has since gone too far for a click
}

// SetSpots says where the spots are, in the stage's units. An empty area is a
// spot that is not there now. Where areas overlap, the later one is in front.
func (s *Stage) SetSpots(areas []paint.Rect) {
	s.areas = areas
	if s.Area(s.cursor).Empty() {
		first := slices.IndexFunc(areas, func(area paint.Rect) bool { return !area.Empty() })
		s.cursor = Spot(max(0, first))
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

// StartHintAt takes the keyboard's cursor to the first spot of a hint, once for each hint.
func (s *Stage) StartHintAt(spot Spot) {
	if s.freshHint {
		s.cursor = spot
		s.freshHint = false
	}
}

// MarkLast marks the spots of the last move.
func (s *Stage) MarkLast(spots ...Spot) { s.last = spots }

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
	case s.FocusShown() && !s.NoCursor:
		return s.cursor
	case s.Hovered():
		return s.hover
	}
	return NoSpot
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
