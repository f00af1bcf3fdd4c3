package widget

import (
	"slices"
	"time"

	"parlour/widget/paint"
)

const (
	doubleClickTime  = 300 * time.Millisecond
	doubleClickReach = 5
	repeatDelay      = 400 * time.Millisecond
	repeatInterval   = 50 * time.Millisecond
)

// press remembers a Press, to tell whether the next one makes a double click.
type press struct {
	time   time.Time
	at     paint.Point
	target *Widget
	double bool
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
		r.press(e)
	case r.capture != nil:
		captor := r.capture
		if e.Action == Release {
			r.capture = nil
			e.Double = r.lastPress.double
		}
		captor.element.HandlePointer(e)
	case e.Action != Release:
		bubble(r.hover, func(to Element) bool { return to.HandlePointer(e) })
	}
	r.tooltip.follow(r.hover, e.Action == Move && r.capture == nil)
}

func (r *Root) press(e PointerEvent) {
	last := r.lastPress
	e.Double = !last.double && r.now.Sub(last.time) < doubleClickTime && e.At.Sub(last.at).Length() < doubleClickReach
	r.lastPress = press{time: r.now, at: e.At, target: r.hover, double: e.Double}
	if e.Double && last.target != r.hover {
		return // the first click changed the screen; the second was not meant for the new one
	}
	r.capture = bubble(r.hover, func(to Element) bool { return to.HandlePointer(e) })
	for at := r.capture; at != nil; at = at.parent {
		if s, ok := at.element.(scroller); ok && s.view().wanted == r.capture {
			s.view().wanted = nil // it took the focus, but must not slide away under the pointer
		}
	}
}

// KeyDown delivers a key, and repeats it until KeyUp.
func (r *Root) KeyDown(e KeyEvent) {
	if e.Letter == 0 && e.Key >= KeySpace {
		e.Letter = rune(e.Key)
	}
	notify(r.OnInput)
	r.held[e.Key] = true
	r.repeating = e.Key
	focus := r.focus
	r.repeatKey(e, repeatDelay)
	if e.Key == KeySpace {
		r.spaceSpent = r.focus != focus
	}
}

func (r *Root) repeatKey(e KeyEvent, wait time.Duration) {
	r.repeat.Stop()
	r.repeat = r.After(wait, func() {
		e.Repeat = true
		r.repeatKey(e, repeatInterval)
	})
	r.usingPointer = r.usingPointer && r.capture != nil
	r.tooltip.follow(nil, false)
	takes := func(to Element) bool { return to.HandleKey(e) }
	scrolls := func(to Element) bool { // last, or a view that is too small would take the arrows from what lies round it
		s, ok := to.(scroller)
		return ok && s.view().followKey(e)
	}
	switch {
	case bubble(r.keyTarget(), takes) != nil, bubble(r.keyTarget(), scrolls) != nil:
	case e.Is(KeyTab):
		r.tab(1)
	case e.Key == KeyTab && e.Modifiers == Shift:
		r.tab(-1)
	case r.OnKey != nil:
		r.OnKey(e)
	}
}

// KeyUp tells the root that a key was released.
func (r *Root) KeyUp(key Key) {
	delete(r.held, key)
	if key == r.repeating {
		r.repeat.Stop()
	}
}

// Held reports whether a key is down.
func (r *Root) Held(key Key) bool { return r.held[key] }

// Type delivers a typed character.
func (r *Root) Type(letter rune) {
	if letter == ' ' && r.spaceSpent {
		return
	}
	bubble(r.keyTarget(), func(to Element) bool { return to.HandleText(letter) })
}

// ReleaseAll forgets every held key and button, as when the window loses the focus.
func (r *Root) ReleaseAll() {
	clear(r.held)
	r.repeat.Stop()
	r.capture = nil
}

func (r *Root) keyTarget() *Widget {
	r.settle()
	if r.focus != nil {
		return r.focus
	}
	return r.top()
}

// bubble offers an event to a widget and its parents, and returns the one that took it.
func bubble(from *Widget, offer func(Element) bool) *Widget {
	for w := from; w != nil; w = w.parent {
		if w.Enabled() && offer(w.element) {
			return w
		}
	}
	return nil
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
