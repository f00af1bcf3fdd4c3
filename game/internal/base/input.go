package base

import (
	"parlour/game"
	"parlour/widget"
	"parlour/widget/paint"
)

// dragStart is how far, in the stage's units, the pointer moves before a press becomes a drag.
const dragStart = 8

// HandlePointer turns clicks and drags into taps on spots.
func (s *Stage) HandlePointer(e widget.PointerEvent) bool {
	if !s.Interactive() || e.Action == widget.Wheel {
		return false
	}
	s.pointer = s.ToStage(e.At)
	s.hover = s.SpotAt(s.pointer)
	switch {
	case e.Action == widget.Press:
		s.Focus()
		s.press(e.Double)
	case e.Action == widget.Release:
		s.release()
	case s.Pressed():
		s.dragging = s.dragging || s.pointer.Sub(s.pressedAt).Length() > dragStart
	}
	return true
}

// press picks a piece at once, so that it can be dragged. Everything else waits for the release.
func (s *Stage) press(double bool) {
	s.forgetCancelledDrag()
	s.pressed = s.hover
	s.pressedAt = s.pointer
	s.dragging = false
	_, completes := s.moveAt(s.hover)
	s.wasSelected = s.selected == s.hover && !double
	switch {
	case !s.Active() || double && !s.Repeatable && s.selected != s.hover:
		s.pressed = NoSpot
	case !completes && s.pickable(s.hover):
		s.selected = s.hover
		s.cursor = s.hover
	}
}

// release ends a click or a drag.
func (s *Stage) release() {
	pressed := s.pressed
	dragged := s.dragging
	s.pressed = NoSpot
	s.dragging = false
	switch {
	case pressed == NoSpot && s.hover == NoSpot: // a click beside every spot puts the piece down
		s.selected = NoSpot
	case pressed == NoSpot:
	case pressed != s.selected: // the press picked nothing, so this is a plain click
		if s.hover == pressed {
			s.Tap(pressed)
		}
	case s.hover != pressed:
		s.drop(pressed, dragged)
	case s.wasSelected && !dragged: // a second click on a piece puts it down
		s.selected = NoSpot
	}
}

// drop ends a drag that has left the spot where it began.
func (s *Stage) drop(from Spot, dragged bool) {
	if _, bound := s.moveAt(s.hover); bound || s.actions[s.hover] != nil {
		if dragged {
			s.dropping = from
			s.dropOffset = s.pointer.Sub(s.pressedAt)
		}
		s.Tap(s.hover)
		s.dropping = NoSpot
	} else if s.hover != NoSpot && s.NoSuchTarget != "" {
		s.Refuse(from, game.Say(s.NoSuchTarget))
	}
	s.selected = NoSpot
}

// Dragging reports whether the mouse button is down, and has moved too far for a click.
func (s *Stage) Dragging() bool { return s.dragging && s.Pressed() }

// dragCancelled reports whether a drag has ended without a release, as on a right click or when the window
// loses the focus. No event tells of that, so it is seen by asking.
func (s *Stage) dragCancelled() bool { return s.dragging && !s.Pressed() }

// forgetCancelledDrag puts down the piece of a cancelled drag, before the next input is acted on.
func (s *Stage) forgetCancelledDrag() {
	if s.dragCancelled() {
		s.dragging = false
		s.pressed = NoSpot
		s.selected = NoSpot
	}
}

// CancelClick makes the coming release no click on the spot that was pressed.
func (s *Stage) CancelClick() { s.pressed = NoSpot }

// Dragged returns the spot whose piece is being dragged and how far, or NoSpot.
func (s *Stage) Dragged() (Spot, paint.Point) {
	if !s.Dragging() || s.selected == NoSpot || s.selected != s.pressed {
		return NoSpot, paint.Point{}
	}
	return s.selected, s.pointer.Sub(s.pressedAt)
}

// Pointer is the place on the stage where the pointer was last seen.
func (s *Stage) Pointer() paint.Point { return s.pointer }

// Held is the spot that the mouse button is down on, or NoSpot.
func (s *Stage) Held() Spot {
	if !s.Pressed() || s.hover != s.pressed {
		return NoSpot
	}
	return s.pressed
}

// Digit reads a fresh press of one of the keys 1 to 9, as a number from 0.
func Digit(e widget.KeyEvent) (int, bool) {
	return int(e.Key - '1'), e.Key >= '1' && e.Key <= '9' && e.Prints() && !e.Repeat
}

// HandleKey moves the cursor with the arrows, and taps with Enter, Space and the digits.
func (s *Stage) HandleKey(e widget.KeyEvent) bool {
	direction, isArrow := e.Arrow()
	number, isDigit := Digit(e)
	switch {
	case !s.Focused() || len(s.areas) == 0:
		return false
	case isArrow && s.Navigate != nil:
		s.cursor = s.Navigate(s.cursor, direction)
	case isArrow:
		s.cursor = Spot(widget.Nearest(s.areas, int(s.cursor), direction))
	case e.Activates():
		s.Tap(s.cursor)
	case isDigit && number < len(s.Numbered):
		s.Tap(s.Numbered[number])
	default:
		return false
	}
	return true
}
