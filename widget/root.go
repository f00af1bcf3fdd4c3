package widget

import (
	"sync"
	"time"

	"parlour/widget/paint"
)

// Clipboard is the system's clipboard, as text fields need it.
type Clipboard interface {
	Read() (string, bool)
	// Write reports whether the text is now on the clipboard.
	Write(text string) bool
}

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

	theme   Theme
	tooltip tooltip
	toasts  []string

	focus, hover, capture *Widget
	pointer               paint.Point
	usingPointer          bool
	lastPress             press
	held                  map[Key]bool
	repeating             Key
	repeat                *Timer
	spaceSpent            bool // the last Space moved the focus, and is not to be typed where that went

	now       time.Time
	timers    []*Timer
	animating bool

	mutex  sync.Mutex // guards the two below
	posted []func()
	wake   func()
}

// NewRoot returns a root that shows content in the light theme.
func NewRoot(content Element) *Root {
	r := &Root{theme: Light(), held: map[Key]bool{}, pointer: paint.Pt(-1, -1), now: time.Now()}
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
	r.hover = nil
	under := r.top().hit(r.pointer)
	if r.usingPointer && (r.capture == nil || r.capture.holds(under)) {
		r.hover = under
	}
}

// top is the content or the dialog that takes input.
func (r *Root) top() *Widget { return r.children[len(r.children)-1].Base() }

func (r *Root) reachable(w *Widget) bool { return w.Enabled() && r.top().holds(w) }

func layoutTree(e Element) {
	e.Layout()
	for _, child := range e.Base().children {
		if !child.Base().Hidden {
			layoutTree(child)
		}
	}
}

func drawTree(e Element, c paint.Canvas) {
	const (
		disabledOpacity = 0.4
		overhang        = 16 // shadows and focus rings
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
