package widget

import (
	"sync"
	"time"

	"parlour/widget/paint"
)

// Root is the top of a widget tree. Its first child is the content and the
// others are open dialogs; only the last of them takes input.
type Root struct {
	Widget

	// ReduceMotion ends every animation at once.
	ReduceMotion bool
	// Clipboard, if set, gives text fields cut, copy and paste.
	Clipboard Clipboard
	// OnKey is offered every key that no widget took.
	OnKey func(KeyEvent) bool
	// OnInput is called before each key and each press of the mouse is delivered.
	OnInput func()
	// BeforeLayout is called whenever the tree is about to be laid out: before each event and each frame.
	// It is the place to copy into widgets whatever can change without telling them.
	BeforeLayout func()

	theme   Theme    // the colours of the whole tree
	tooltip tooltip  // the one tip that can show
	toasts  []string // the notices that are showing, oldest first

	pointer      paint.Point // where the mouse was last seen
	usingPointer bool        // the mouse was used more recently than the keyboard
	hover        *Widget     // the frontmost widget under the pointer
	capture      *Widget     // the widget that took a Press that is not yet released
	lastPress    press       // for telling a double click

	focus      *Widget      // the widget that keys go to first
	held       map[Key]bool // the keys that are down
	repeating  Key          // the key that went down last
	repeat     *Timer       // its next repeat
	spaceSpent bool         // the last Space moved the focus, and is not to be typed where that went

	now       time.Time // the time given to Advance
	timers    []*Timer  // soonest first
	animating bool      // an animation in the last frame is not yet done

	mutex  sync.Mutex // guards posted and wake, which other goroutines use
	posted []func()   // the calls for the next Advance to make
	wake   func()     // rouses the main loop
}

// NewRoot returns a root that shows content in the light theme.
func NewRoot(content Element) *Root {
	r := &Root{theme: Light(), held: map[Key]bool{}, pointer: nowhere, now: time.Now()}
	r.element = r
	r.tooltip.parent = &r.Widget
	r.SetContent(content)
	return r
}

// SetContent replaces what the root shows, and closes all dialogs.
func (r *Root) SetContent(content Element) { r.SetChildren(content) }

// SetTheme changes the colours.
func (r *Root) SetTheme(theme Theme) { r.theme = theme }

// Render lays the tree out and draws it into a frame of the given size in
// pixels, with scale pixels to each logical one.
func (r *Root) Render(width, height int, scale float64) *paint.Frame {
	r.Place(paint.R(0, 0, float64(width)/scale, float64(height)/scale))
	r.settle()
	frame := paint.NewFrame(width, height, scale)
	frame.HighContrast = r.theme.HighContrast
	r.animating = false
	canvas := frame.Canvas()
	canvas.Box(r.bounds, 0, r.theme.Background)
	drawTree(r, canvas)
	r.drawToasts(canvas)
	r.tooltip.Draw(canvas)
	return frame
}

// settle brings the layout, the focus and the hover up to date with whatever the program has changed.
func (r *Root) settle() {
	notify(r.BeforeLayout)
	layoutTree(r)
	if r.focus != nil && !r.reachable(r.focus) {
		r.setFocus(nil)
	}
	if r.capture != nil && !r.reachable(r.capture) {
		r.capture = nil
	}
	r.updateHover()
}

// updateHover finds the widget under the pointer. During a press, only what took it can be hovered.
func (r *Root) updateHover() {
	r.hover = nil
	under := r.top().hit(r.pointer)
	if r.usingPointer && (r.capture == nil || r.capture.holds(under)) {
		r.hover = under
	}
}

// top is the content or the dialog that takes input.
func (r *Root) top() *Widget { return r.children[len(r.children)-1].Base() }

// reachable reports whether input can get to a widget: it is enabled, and no dialog covers it.
func (r *Root) reachable(w *Widget) bool { return w.Enabled() && r.top().holds(w) }

// layoutTree lays out an element and then all that is shown inside it.
func layoutTree(e Element) {
	e.Layout()
	for _, child := range e.Base().children {
		if !child.Base().Hidden {
			layoutTree(child)
		}
	}
}

// drawTree draws an element and all that is shown inside it, from back to front.
func drawTree(e Element, c paint.Canvas) {
	const (
		disabledOpacity = 0.4
		overhang        = 16 // how far shadows and focus rings reach past a widget's bounds
	)
	w := e.Base()
	if w.Hidden || !c.Shows(w.bounds.Inset(-overhang)) {
		return
	}
	if w.Disabled {
		c = c.Fade(disabledOpacity)
	}
	e.Draw(c)
	inner := c
	if w.Clips {
		inner = c.Clip(w.bounds)
	}
	for _, child := range w.children {
		drawTree(child, inner)
	}
	e.DrawOver(c)
}
