package widget

import (
	"slices"
	"time"

	"parlour/widget/paint"
)

// Element is a node of the widget tree. A type becomes one by embedding Widget.
type Element interface {
	// Base returns the embedded Widget.
	Base() *Widget
	// Measure returns the size that the element would like, given at most this width.
	Measure(width float64) paint.Point
	// Layout places the children. It is called once the element's own bounds are set.
	Layout()
	// Draw paints the element, before its children, on a canvas clipped to its parent's view.
	Draw(c paint.Canvas)
	// DrawOver paints on top of the children.
	DrawOver(c paint.Canvas)
	// HandlePointer reports whether it took the event. The element that takes
	// a Press gets every event until the Release, wherever the pointer goes.
	HandlePointer(e PointerEvent) bool
	// HandleKey reports whether it took a key that was pressed or is repeating.
	HandleKey(e KeyEvent) bool
	// HandleText reports whether it took a typed character.
	HandleText(letter rune) bool
	// HandleFocus is called when the element gains or loses the focus.
	HandleFocus(focused bool)
}

// Widget is the base of every element. Its zero value is an empty, visible
// area whose children each fill it. It never calls a method that can be overridden.
type Widget struct {
	// Hidden widgets take no room and no input.
	Hidden bool
	// Disabled widgets, and all inside them, are drawn faint and take no input.
	Disabled bool
	// Focusable widgets are stops in the Tab order.
	Focusable bool
	// OneStop makes all inside the widget one stop in the Tab order: whichever had the focus last.
	// The widget should move the focus within itself on the arrow keys.
	OneStop bool
	// Clips cuts the children off at the widget's bounds, and lets them be larger than it.
	Clips bool
	// Grow is the widget's share of the spare room in a Box.
	Grow float64
	// Tip is shown when the pointer rests on the widget.
	Tip string

	bounds    paint.Rect
	element   Element // the value that embeds this Widget; Add notes it
	parent    *Widget
	children  []Element
	lastFocus *Widget // inside a OneStop widget
}

// Base returns w itself.
func (w *Widget) Base() *Widget { return w }

// Measure asks for room for the largest child.
func (w *Widget) Measure(width float64) paint.Point {
	var size paint.Point
	for _, child := range w.shownChildren() {
		wanted := child.Measure(width)
		size = paint.Pt(max(size.X, wanted.X), max(size.Y, wanted.Y))
	}
	return size
}

// Layout gives each child the whole of the bounds.
func (w *Widget) Layout() {
	for _, child := range w.children {
		child.Base().Place(w.bounds)
	}
}

// Draw paints nothing.
func (*Widget) Draw(paint.Canvas) {}

// DrawOver paints nothing.
func (*Widget) DrawOver(paint.Canvas) {}

// HandlePointer takes no event.
func (*Widget) HandlePointer(PointerEvent) bool { return false }

// HandleKey takes no key.
func (*Widget) HandleKey(KeyEvent) bool { return false }

// HandleText takes no text.
func (*Widget) HandleText(rune) bool { return false }

// HandleFocus does nothing.
func (*Widget) HandleFocus(bool) {}

// Bounds is where the widget lies in the window.
func (w *Widget) Bounds() paint.Rect { return w.bounds }

// Place sets the bounds. A parent calls it from Layout.
func (w *Widget) Place(bounds paint.Rect) { w.bounds = bounds }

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
	if w.parent != nil {
		w.parent.children = slices.DeleteFunc(slices.Clone(w.parent.children), func(e Element) bool { return e.Base() == w })
		w.parent = nil
	}
}

func (w *Widget) shownChildren() []Element {
	return slices.DeleteFunc(slices.Clone(w.children), func(e Element) bool { return e.Base().Hidden })
}

// Root returns the root of the widget's tree, or nil while it is in none.
func (w *Widget) Root() *Root {
	for w.parent != nil {
		w = w.parent
	}
	root, _ := w.element.(*Root)
	return root
}

// Enabled reports whether the widget can take input: it is in a tree, and
// neither it nor a parent is hidden or disabled.
func (w *Widget) Enabled() bool {
	for at := w; at != nil; at = at.parent {
		if at.Hidden || at.Disabled {
			return false
		}
	}
	return w.Root() != nil
}

// holds reports whether other is w or lies inside it.
func (w *Widget) holds(other *Widget) bool {
	for other != nil && other != w {
		other = other.parent
	}
	return other != nil
}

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

// Hovered reports whether the pointer is over the widget or one inside it.
func (w *Widget) Hovered() bool { return w.Enabled() && w.holds(w.Root().hover) }

// Pressed reports whether the widget took a Press that is not yet released.
func (w *Widget) Pressed() bool { return w.Enabled() && w.Root().capture == w }

// Theme returns the colours to draw with.
func (w *Widget) Theme() Theme {
	root := w.Root()
	if root != nil {
		return root.theme
	}
	return Light()
}

// Now is the time of the current frame, or zero outside a tree.
func (w *Widget) Now() time.Time {
	root := w.Root()
	if root != nil {
		return root.now
	}
	return time.Time{}
}

// Progress says how far an animation has come, from 0 to 1, and asks for
// another frame until it is done. With Root.ReduceMotion it is always 1.
func (w *Widget) Progress(start time.Time, length time.Duration) float64 {
	root := w.Root()
	if root == nil || root.ReduceMotion || root.now.Sub(start) >= length {
		return 1
	}
	root.animating = true
	return max(0, float64(root.now.Sub(start))/float64(length))
}
