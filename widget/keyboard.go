package widget

import (
	"time"
)

// A held key first repeats after the delay, and then at each interval.
const (
	repeatDelay    = 400 * time.Millisecond
	repeatInterval = 50 * time.Millisecond
)

// KeyDown delivers a key, and repeats it until KeyUp.
func (r *Root) KeyDown(e KeyEvent) {
	if e.Letter == 0 && e.Key >= KeySpace {
		e.Letter = rune(e.Key)
	}
	notify(r.OnInput)
	r.held[e.Key] = true
	r.repeating = e.Key
	focusBefore := r.focus
	r.deliverAndRepeat(e, repeatDelay)
	if e.Key == KeySpace {
		r.spaceSpent = r.focus != focusBefore
	}
}

// deliverAndRepeat delivers a key now, and again after a wait unless it is released.
func (r *Root) deliverAndRepeat(e KeyEvent, wait time.Duration) {
	r.repeat.Stop()
	r.repeat = r.After(wait, func() {
		e.Repeat = true
		r.deliverAndRepeat(e, repeatInterval)
	})
	if r.capture == nil {
		r.usingPointer = false
	}
	r.tooltip.hide()
	r.deliverKey(e)
}

// deliverKey gives a key to the first that wants it: the widgets, the scrolling views, the Tab order, the program.
// The views come after all widgets, or one that is too small would take the arrows from what lies round it.
func (r *Root) deliverKey(e KeyEvent) {
	if r.offerKey(e) || r.scrollByKey(e) {
		return
	}
	switch {
	case e.Is(KeyTab):
		r.tab(forward)
	case e.Key == KeyTab && e.Modifiers == Shift:
		r.tab(backward)
	case r.OnKey != nil:
		r.OnKey(e)
	}
}

// offerKey offers a key to the widget with the focus and its parents, and reports whether one took it.
func (r *Root) offerKey(e KeyEvent) bool {
	taker := bubble(r.keyTarget(), func(to Element) bool { return to.HandleKey(e) })
	return taker != nil
}

// scrollByKey offers a key to the scrolling views round the focus, and reports whether one took it.
func (r *Root) scrollByKey(e KeyEvent) bool {
	taker := bubble(r.keyTarget(), func(to Element) bool {
		view := viewOf(to)
		return view != nil && view.followKey(e)
	})
	return taker != nil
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

// keyTarget is the widget that keys go to first.
func (r *Root) keyTarget() *Widget {
	r.settle()
	if r.focus != nil {
		return r.focus
	}
	return r.top()
}
