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
	case s.Pressed() && s.pull().Length() > dragStart:
		s.dragging = true
	}
	return true
}

// pull is how far the pointer has gone since the button went down.
func (s *Stage) pull() paint.Point { return s.pointer.Sub(s.pressedAt) }

// press picks a piece at once, so that it can be dragged. Everything else waits for the release.
func (s *Stage) press(double bool) {
	s.forgetCancelledDrag()
	s.pressed = s.hover
	s.pressedAt = s.pointer
	s.dragging = false
	s.wasSelected = s.selected == s.hover && !double

	_, makesMove := s.moveAt(s.hover)
	repeated := double && !s.Repeatable && s.selected != s.hover // a double click acts once
	switch {
	case !s.Active() || repeated:
		s.pressed = NoSpot
	case !makesMove && s.pickable(s.hover):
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
	case pressed == NoSpot: // the press was beside every spot, or did not count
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
	if s.acts(s.hover) {
		if dragged {
			s.dropping = from
			s.dropOffset = s.pull()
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
	return s.selected, s.pull()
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
