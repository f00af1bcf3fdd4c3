package widget

import "parlour/widget/paint"

// scroller is a Scroll or a Dialog, or any element that embeds one.
type scroller interface{ view() *Scroll }

// chooser is a List, or any element that embeds one.
type chooser interface{ chosenArea() paint.Rect }

// viewOf returns the scrolling view of an element, or nil if it has none.
func viewOf(e Element) *Scroll {
	s, ok := e.(scroller)
	if !ok {
		return nil
	}
	return s.view()
}

// Reveal scrolls whatever the widget lies in until it can be seen.
func (w *Widget) Reveal() {
	for at := w.parent; at != nil; at = at.parent {
		view := viewOf(at.element)
		if view != nil && view.holds(w) {
			view.wanted = w
		}
	}
}

// cancelReveal takes back a Reveal that no layout has yet carried out.
func (w *Widget) cancelReveal() {
	for at := w; at != nil; at = at.parent {
		view := viewOf(at.element)
		if view != nil && view.wanted == w {
			view.wanted = nil
		}
	}
}

// areaToReveal is the whole widget or, since all of a list may not fit, a list's selected row.
func (w *Widget) areaToReveal() paint.Rect {
	list, ok := w.element.(chooser)
	if ok {
		return list.chosenArea()
	}
	return w.bounds
}
