package driver

import (
	"fmt"
	"time"

	"parlour/widget"
	"parlour/widget/paint"
)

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
