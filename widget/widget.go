package widget

import (
	"parlour/widget/paint"
)

// Element is a node of the widget tree. A type becomes one by embedding Widget.
type Element interface {
	// Base returns the embedded Widget.
	Base() *Widget
	// Measure returns the size that the element would like, given at most this width.
	// Its parent calls it while laying out, perhaps several times, so it should change nothing.
	Measure(width float64) paint.Point
	// Layout places the children. It is called before each event and each frame,
	// once the element's own bounds are set.
	Layout()
	// Draw paints the element on a canvas clipped to its parent's view.
	// It is called for each frame in which the element can be seen, before its children are drawn.
	Draw(c paint.Canvas)
	// DrawOver paints on top of the children. It is called after they are drawn.
	DrawOver(c paint.Canvas)
	// HandlePointer is called for the mouse over the element, unless a child took the event, and reports whether
	// it took it. The element that takes a Press gets every event until the Release, wherever the pointer goes.
	// A press can also end with no Release, as by [Root.CancelPress]: Pressed tells whether it lasts.
	HandlePointer(e PointerEvent) bool
	// HandleKey is called for a key that is pressed or repeats while the focus is on the element or inside it,
	// unless a child took the key. It reports whether it took it.
	HandleKey(e KeyEvent) bool
	// HandleText is called in the same way for a typed character, and reports whether it took it.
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

	bounds    paint.Rect // where the widget lies in the window
	element   Element    // the value that embeds this Widget; Add notes it
	parent    *Widget    // nil for the root, and for a widget in no tree
	children  []Element  // from back to front
	lastFocus *Widget    // in a OneStop widget, the one inside that had the focus last
}

// Base returns w itself.
func (w *Widget) Base() *Widget { return w }

// Measure asks for room for the largest child.
func (w *Widget) Measure(width float64) paint.Point {
	var size paint.Point
	for _, child := range w.shownChildren() {
		wanted := child.Measure(width)
		size.X = max(size.X, wanted.X)
		size.Y = max(size.Y, wanted.Y)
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

// Theme returns the colours to draw with.
func (w *Widget) Theme() Theme {
	root := w.Root()
	if root != nil {
		return root.theme
	}
	return Light()
}
