package widget

import (
	"slices"
	"time"

	"parlour/widget/paint"
)

// PointerAction is what the mouse did.
type PointerAction uint8

// The actions of the mouse. Press and Release are of its main button.
const (
	Move PointerAction = iota
	Press
	Release
	Wheel
)

// PointerEvent is one action of the mouse.
type PointerEvent struct {
	// Action is what the mouse did.
	Action PointerAction
	// At is where the pointer is in the window.
	At paint.Point
	// Notches is how far the wheel turned; away from the user is positive.
	Notches float64
	// Double marks the second Press and Release of a double click. The root sets it.
	Double bool
}

// Two presses make a double click if they are this close in time and in place.
const (
	doubleClickTime  = 300 * time.Millisecond
	doubleClickReach = 5
)

// nowhere is the place of a pointer that is not over the window.
var nowhere = paint.Pt(-1, -1)

// press remembers a Press, to tell whether the next one makes a double click.
type press struct {
	time   time.Time   // when it came
	at     paint.Point // where it was
	target *Widget     // what lay under it
	double bool        // it was itself the second of a double click
}

// doubledBy reports whether a further press at that time and place makes a double click with this one.
func (p press) doubledBy(now time.Time, at paint.Point) bool {
	soon := now.Sub(p.time) < doubleClickTime
	near := at.Sub(p.at).Length() < doubleClickReach
	return soon && near && !p.double
}

// Pointer delivers an action of the mouse.
func (r *Root) Pointer(e PointerEvent) {
	if e.Action == Press {
		notify(r.OnInput)
	}
	r.pointer = e.At
	r.usingPointer = true
	r.settle()
	switch {
	case e.Action == Press:
		r.deliverPress(e)
	case r.capture != nil:
		r.deliverToCapture(e)
	case e.Action != Release: // a Release goes only to the widget that took the Press
		r.offerPointer(e)
	}
	resting := e.Action == Move && r.capture == nil
	r.tooltip.follow(r.hover, resting)
}

// CancelPress ends a press of the mouse without a Release. The widget that took it is no longer Pressed,
// and no click or drop follows when the button comes up.
func (r *Root) CancelPress() {
	r.capture = nil
	r.lastPress = press{} // nor is it the first half of a double click
}

// PointerLeft tells the root that the pointer is no longer over the window, or that another window covers it.
// Any tooltip goes, and nothing is hovered until the next call of Pointer.
func (r *Root) PointerLeft() {
	r.pointer = nowhere
	r.hover = nil
	r.tooltip.hide()
}

// deliverPress offers a Press, and lets the widget that takes it capture the mouse.
func (r *Root) deliverPress(e PointerEvent) {
	last := r.lastPress
	e.Double = last.doubledBy(r.now, e.At)
	r.lastPress = press{time: r.now, at: e.At, target: r.hover, double: e.Double}
	if e.Double && last.target != r.hover {
		return // the first click changed the screen; the second was not meant for the new one
	}
	r.capture = r.offerPointer(e)
	if r.capture != nil {
		r.capture.cancelReveal() // it may have taken the focus, but must not slide away under the pointer
	}
}

// deliverToCapture gives an event to the widget that took the Press. A Release ends the capture.
func (r *Root) deliverToCapture(e PointerEvent) {
	captor := r.capture
	if e.Action == Release {
		r.capture = nil
		e.Double = r.lastPress.double
	}
	captor.element.HandlePointer(e)
}

// offerPointer offers an event to the widget under the pointer and its parents, and returns the one that took it.
func (r *Root) offerPointer(e PointerEvent) *Widget {
	return bubble(r.hover, func(to Element) bool { return to.HandlePointer(e) })
}

// hit returns the frontmost widget at a point.
func (w *Widget) hit(at paint.Point) *Widget {
	if w.Hidden || !w.bounds.Contains(at) {
		return nil
	}
	for _, child := range slices.Backward(w.children) {
		found := child.Base().hit(at)
		if found != nil {
			return found
		}
	}
	return w
}

// Hovered reports whether the pointer is over the widget or one inside it.
func (w *Widget) Hovered() bool { return w.Enabled() && w.holds(w.Root().hover) }

// Pressed reports whether the widget took a Press that is not yet released.
func (w *Widget) Pressed() bool { return w.Enabled() && w.Root().capture == w }
