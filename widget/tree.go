package widget

import "slices"

// Children lists the children, from back to front and in Tab order.
func (w *Widget) Children() []Element { return slices.Clip(w.children) }

// Add appends children, taking each from any parent that it had.
func (w *Widget) Add(children ...Element) {
	for _, child := range children {
		base := child.Base()
		base.Remove()
		base.element = child
		base.parent = w
		w.children = append(w.children, child)
	}
}

// SetChildren replaces all the children.
func (w *Widget) SetChildren(children ...Element) {
	for _, child := range w.children {
		child.Base().parent = nil
	}
	w.children = nil
	w.Add(children...)
}

// Remove takes the widget out of its parent.
func (w *Widget) Remove() {
	if w.parent == nil {
		return
	}
	siblings := slices.Clone(w.parent.children) // a copy, because a caller may be looping over the children
	w.parent.children = slices.DeleteFunc(siblings, func(e Element) bool { return e.Base() == w })
	w.parent = nil
}

// shownChildren lists the children that are not hidden.
func (w *Widget) shownChildren() []Element {
	children := slices.Clone(w.children)
	return slices.DeleteFunc(children, func(e Element) bool { return e.Base().Hidden })
}

// Root returns the root of the widget's tree, or nil while it is in none.
func (w *Widget) Root() *Root {
	for w.parent != nil {
		w = w.parent
	}
	root, _ := w.element.(*Root)
	return root
}

// holds reports whether other is w or lies inside it.
func (w *Widget) holds(other *Widget) bool {
	for other != nil && other != w {
		other = other.parent
	}
	return other != nil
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
