package base

import (
	"math"

	"parlour/widget"
	"parlour/widget/paint"
)

// Swipe is a drag that keeps to a row or a column, for pieces that slide in a
// track. A scene keeps one and passes its pointer events through Follow.
type Swipe struct {
	// From is the spot where the button went down.
	From Spot
	// Upright says that the drag runs up and down.
	Upright bool
	// Distance is how far the pointer has gone to the right, or down.
	Distance float64

	armed bool // the button went down on a piece
	begun bool // the pointer has since gone too far for a click
}

// Follow is HandlePointer for a scene with swipes, which start on the first
// count spots. It calls drop when one is let go, in place of a tap.
func (s *Stage) Follow(swipe *Swipe, count Spot, e widget.PointerEvent, drop func()) bool {
	if !s.HandlePointer(e) {
		return false
	}
	way := s.pull()
	if e.Action == widget.Press {
		onPiece := s.hover != NoSpot && s.hover < count
		*swipe = Swipe{From: s.hover, armed: onPiece && s.Active()}
	} else if swipe.armed && !swipe.begun && s.Dragging() {
		swipe.begun = true
		swipe.Upright = math.Abs(way.Y) > math.Abs(way.X)
		s.CancelClick()
		s.selected = NoSpot
	}
	swipe.Distance = way.X
	if swipe.Upright {
		swipe.Distance = way.Y
	}
	if e.Action == widget.Release {
		if swipe.begun && s.Active() {
			drop()
		}
		*swipe = Swipe{}
	}
	return true
}

// Swiping reports whether a swipe is under way.
func (s *Stage) Swiping(swipe Swipe) bool { return swipe.begun && s.Pressed() && s.Active() }

// Offset is how far the swipe has gone, as a way on the stage.
func (w Swipe) Offset() paint.Point {
	if w.Upright {
		return paint.Pt(0, w.Distance)
	}
	return paint.Pt(w.Distance, 0)
}
