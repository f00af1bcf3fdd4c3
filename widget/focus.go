package widget

import "slices"

// FocusedElement returns the element that has the focus, or nil.
func (r *Root) FocusedElement() Element {
	if r.focus == nil || !r.reachable(r.focus) {
		return nil
	}
	return r.focus.element
}

func (r *Root) setFocus(to *Widget) {
	from := r.focus
	if from == to || to != nil && !r.reachable(to) {
		return
	}
	r.focus = to
	if from != nil {
		from.element.HandleFocus(false)
	}
	if to != nil {
		for at := to.parent; at != nil; at = at.parent {
			if at.OneStop {
				at.lastFocus = to
			}
		}
		to.element.HandleFocus(true)
		to.Reveal()
	}
}

// Reveal scrolls whatever the widget lies in until it can be seen.
func (w *Widget) Reveal() {
	for at := w.parent; at != nil; at = at.parent {
		if s, ok := at.element.(scroller); ok && s.view().holds(w) {
			s.view().wanted = w
		}
	}
}

func (r *Root) tab(step int) {
	stops := r.top().tabStops(nil)
	if len(stops) == 0 {
		return
	}
	at := slices.Index(stops, r.focus)
	if at < 0 && step < 0 {
		at = 0
	}
	r.setFocus(stops[(at+step+len(stops))%len(stops)])
	r.tooltip.follow(r.focus, true)
}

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
		return append(stops[:first], inside[max(0, slices.Index(inside, w.lastFocus))])
	}
	return stops
}
