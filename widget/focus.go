package widget

import "slices"

// The two ways to step through a row of things.
const (
	forward  = 1
	backward = -1
)

// Focus moves the focus to the widget or, if it is not Focusable, to its first stop for Tab.
func (w *Widget) Focus() {
	stops := w.tabStops(nil)
	if len(stops) > 0 && w.Enabled() {
		w.Root().setFocus(stops[0])
	}
}

// Focused reports whether the widget has the focus.
func (w *Widget) Focused() bool {
	root := w.Root()
	return root != nil && root.focus == w
}

// FocusShown reports whether to draw the focus: the widget has it, and the keyboard was used last.
func (w *Widget) FocusShown() bool { return w.Focused() && !w.Root().usingPointer }

// FocusedElement returns the element that has the focus, or nil.
func (r *Root) FocusedElement() Element {
	if r.focus == nil || !r.reachable(r.focus) {
		return nil
	}
	return r.focus.element
}

// setFocus moves the focus to a widget, or to none, and tells both that one and the one that had it.
func (r *Root) setFocus(to *Widget) {
	from := r.focus
	if to == from {
		return
	}
	if to != nil && !r.reachable(to) {
		return
	}
	r.focus = to
	if from != nil {
		from.element.HandleFocus(false)
	}
	if to != nil {
		to.noteFocusInGroups()
		to.element.HandleFocus(true)
		to.Reveal()
	}
}

// noteFocusInGroups makes w the stop for Tab of each OneStop widget that it lies in.
func (w *Widget) noteFocusInGroups() {
	for at := w.parent; at != nil; at = at.parent {
		if at.OneStop {
			at.lastFocus = w
		}
	}
}

// tab moves the focus one stop forward or backward, wrapping round.
func (r *Root) tab(step int) {
	stops := r.top().tabStops(nil)
	if len(stops) == 0 {
		return
	}
	current := slices.Index(stops, r.focus)
	r.setFocus(stops[stepRound(current, step, len(stops))])
	r.tooltip.follow(r.focus, true)
}

// stepRound returns the index one step from current among count things, wrapping round at both ends.
// From -1, which stands for none, forward leads to the first and backward to the last.
func stepRound(current, step, count int) int {
	next := current + step
	if next < 0 {
		return count - 1
	}
	return next % count
}

// tabStops appends to stops the widgets that Tab visits in w, in order.
func (w *Widget) tabStops(stops []*Widget) []*Widget {
	if w.Hidden || w.Disabled {
		return stops
	}
	if w.Focusable {
		stops = append(stops, w)
	}
	first := len(stops)
	for _, child := range w.children {
		stops = child.Base().tabStops(stops)
	}
	inside := stops[first:]
	if w.OneStop && len(inside) > 0 {
		only := inside[0]
		if slices.Contains(inside, w.lastFocus) {
			only = w.lastFocus
		}
		return append(stops[:first], only)
	}
	return stops
}
