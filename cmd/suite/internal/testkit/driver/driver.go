// Package driver works the app as a person would, with no display and on a
// clock of its own. The tests and the contact sheets both use it.
package driver

import (
	"fmt"
	"image"
	"iter"
	"time"

	"parlour/cmd/suite/internal/app"
	"parlour/cmd/suite/internal/locale"
	"parlour/cmd/suite/internal/store"
	"parlour/cmd/suite/internal/testkit/playtest"
	"parlour/game"
	"parlour/game/scene"
	"parlour/widget"
	"parlour/widget/paint"
)

// Driver is an app in a pretend window.
type Driver struct {
	App  *app.App
	Root *widget.Root
	// Size is the window's size in pixels, and Scale the display's pixels to a logical one.
	Size  image.Point
	Scale float64

	// What the app has asked of its window.
	Closed, FullScreen bool
	Title              string
	Zoom               float64
	Sounds             []scene.Cue
	Clipboard          string
}

// New puts an app in a window of the usual size, with its data in a folder or, if that is empty, in memory alone.
func New(folder string) *Driver {
	d := &Driver{Size: image.Pt(1100, 760), Scale: 1, Zoom: 1}
	d.App = app.New(d, folder)
	d.App.Patience = time.Minute // so that a busy machine shows the same screens
	d.Root = d.App.Root
	d.App.ApplySettings()
	return d
}

// Store is the app's data folder.
func (d *Driver) Store() *store.Store { return d.App.Sitting.Store }

// Playing returns the game on screen, or nil.
func (d *Driver) Playing() *game.Playthrough {
	open := d.App.Sitting.Game()
	if open == nil {
		return nil
	}
	return open.Playthrough()
}

// OpenGame shows a game at its current place.
func (d *Driver) OpenGame(play *game.Playthrough) { d.App.ShowGame(d.App.Sitting.Open(play)) }

// OpenCode starts the game of a code as the command line does, and returns why it cannot.
func (d *Driver) OpenCode(text string) error { return d.errorOf(func() { d.App.OpenCode(text) }) }

// OpenFile opens a file as a drop does, and returns why it cannot.
func (d *Driver) OpenFile(path string) error { return d.errorOf(func() { d.App.OpenFiles(path) }) }

func (d *Driver) errorOf(open func()) (err error) {
	d.App.OnOpenError = func(cause error) { err = cause }
	open()
	return err
}

// SetLanguage changes the language, as the settings do.
func (d *Driver) SetLanguage(language locale.Language) {
	d.App.Sitting.SetLanguage(language)
	d.App.Rebuild()
}

// Sound notes a cue.
func (d *Driver) Sound(cue scene.Cue, _ float64) { d.Sounds = append(d.Sounds, cue) }

// Language is English, whatever the system's is.
func (*Driver) Language() locale.Language { return locale.English }

// Read returns what is on the clipboard.
func (d *Driver) Read() (string, bool) { return d.Clipboard, true }

// Write puts text on the clipboard.
func (d *Driver) Write(text string) bool {
	d.Clipboard = text
	return true
}

// Close notes that the app closed its window.
func (d *Driver) Close() { d.Closed = true }

// SetTitle notes the title.
func (d *Driver) SetTitle(title string) { d.Title = title }

// SetZoom scales the frames that follow.
func (d *Driver) SetZoom(zoom float64) { d.Zoom = zoom }

// ToggleFullScreen notes the change.
func (d *Driver) ToggleFullScreen() { d.FullScreen = !d.FullScreen }

// Frame draws the window.
func (d *Driver) Frame() *paint.Frame { return d.Root.Render(d.Size.X, d.Size.Y, d.Scale*d.Zoom) }

// Wait lets pretend time pass, stopping for each timer. Background work takes none of it.
func (d *Driver) Wait(duration time.Duration) {
	for end := d.Root.Now().Add(duration); ; {
		d.Settle()
		next, waiting := d.Root.NextWake()
		if !waiting || next.After(end) {
			next = end
		}
		d.Root.Advance(next)
		if !next.Before(end) {
			d.Settle()
			d.Frame()
			return
		}
	}
}

// Settle waits, in real time, for the work in the background to end. It panics if that takes over two minutes.
func (d *Driver) Settle() { playtest.Settle(d.Root, d.App.Busy) }

// Point sends one action of the mouse.
func (d *Driver) Point(action widget.PointerAction, at paint.Point) {
	d.Root.Pointer(widget.PointerEvent{Action: action, At: at})
}

// Click moves to a place, presses and releases.
func (d *Driver) Click(at paint.Point) { d.Drag(at, at) }

// Drag presses at one place and releases at another.
func (d *Driver) Drag(from, to paint.Point) {
	d.Frame()
	d.Point(widget.Move, from)
	d.Point(widget.Press, from)
	d.Point(widget.Move, from.Toward(to, 0.5))
	d.Point(widget.Move, to)
	d.Point(widget.Release, to)
}

// Press taps a key, with any modifiers.
func (d *Driver) Press(key widget.Key, modifiers ...widget.Modifiers) {
	event := widget.KeyEvent{Key: key}
	for _, modifier := range modifiers {
		event.Modifiers |= modifier
	}
	d.Root.KeyDown(event)
	if event.Prints() && event.Modifiers == 0 {
		d.Root.Type(rune(key))
	}
	d.Root.KeyUp(key)
}

// Type taps the key of each character.
func (d *Driver) Type(text string) {
	for _, letter := range text {
		d.Press(widget.Key(letter))
	}
}

// All yields every element of type E that can be seen: the top dialog's, if one is open.
func All[E widget.Element](d *Driver) iter.Seq[E] {
	d.Frame()
	layers := d.Root.Children()
	return func(yield func(E) bool) {
		walk(layers[len(layers)-1], func(e widget.Element) bool {
			found, ok := e.(E)
			return !ok || yield(found)
		})
	}
}

func walk(e widget.Element, visit func(widget.Element) bool) bool {
	if e.Base().Hidden {
		return true
	}
	if !visit(e) {
		return false
	}
	for _, child := range e.Base().Children() {
		if !walk(child, visit) {
			return false
		}
	}
	return true
}

// First returns the first of All, and panics if there is none.
func First[E widget.Element](d *Driver) E {
	for found := range All[E](d) {
		return found
	}
	panic(fmt.Sprintf("driver: no %T is on screen", new(E)))
}

// Texts lists what the labels and buttons on screen say.
func (d *Driver) Texts() []string {
	var texts []string
	for e := range All[widget.Element](d) {
		text := textOf(e)
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

func textOf(e widget.Element) string {
	switch e := e.(type) {
	case *widget.Label:
		return e.Text
	case *widget.Button:
		return e.Text
	case *widget.Toggle:
		return e.Text
	}
	return ""
}

// ClickOn clicks the last element with that text or tip, and panics if there is none.
func (d *Driver) ClickOn(text string) {
	var found *widget.Widget
	for e := range All[widget.Element](d) {
		if textOf(e) == text || e.Base().Tip == text {
			found = e.Base()
		}
	}
	if found == nil {
		panic(fmt.Sprintf("driver: no %q among %q", text, d.Texts()))
	}
	found.Reveal()
	d.Wait(time.Second / 3) // not a double click
	d.Click(found.Bounds().Center())
}

// Faults lists the texts that are cut off and the widgets that leave their parents.
func (d *Driver) Faults() []string {
	var faults []string
	for _, text := range d.Frame().Shortened() {
		faults = append(faults, fmt.Sprintf("%q is cut off", text))
	}
	for parent := range All[widget.Element](d) {
		outer := parent.Base().Bounds().Inset(-0.5)
		if label, ok := parent.(*widget.Label); ok && label.Text != "" && label.Font.Height() > outer.H {
			faults = append(faults, fmt.Sprintf("%q has no room", label.Text))
		}
		for _, child := range parent.Base().Children() {
			inner := child.Base().Bounds()
			across := inner.X >= outer.X && inner.Right() <= outer.Right()
			down := inner.Y >= outer.Y && inner.Bottom() <= outer.Bottom() || parent.Base().Clips
			if !child.Base().Hidden && (!across || !down) {
				fault := fmt.Sprintf("%T %q at %v leaves its %T at %v", child, textOf(child), inner, parent, outer)
				faults = append(faults, fault)
			}
		}
	}
	return faults
}
